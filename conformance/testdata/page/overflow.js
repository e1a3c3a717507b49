// The page of a run that has more events than a page holds.
import { expect, open, report } from './driver.js';

async function saysWhatItLeftOut() {
  const page = await open('overflow.html#requests');
  expect('the notice', page.text('#left-out'), /keeps the warnings and the slowest requests, and has left out \d+ requests/);
  page.set('#search', 'GET /slow', 'input');
  await page.clickLink('#found-requests a:last-child', '/slow');
  await page.clickLink('#request-detail a', 'Follow');
  expect('a slow request is whole', page.walk().join('\n'), /sets a timer[^]*Prints: slept[^]*ends with 200/);
  expect('no stale state', page.text('#queues, #pool'), /^Not known.* \| Not known/);
}

await report(saysWhatItLeftOut);
