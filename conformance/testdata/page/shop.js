// The page of an Express app that has served 10,000 requests.
import { expect, open, report } from './driver.js';

async function findsTheSlowRequests() {
  const page = await open('shop.html');
  expect('it is whole', `${page.text('#requests-tab')}${page.text('#left-out')}`, '10,000 requests');
  expect('it opens at the list', page.all('#request-list .request-row').length, 100);

  await page.clickLink('#views a', 'warning');
  await page.clickLink('#warning-list a', 'GET /report');
  expect('the busy line', page.text('#source .current'), /Date.now\(\) < until/);
  await page.clickLink('#what a', 'R');
  expect('the blocker', page.text('#request-detail'), /GET \/report → 200.*its own JavaScript, busy at shop.cjs:14/);

  page.set('#order', 'Most pool', 'change');
  await page.clickLink('#request-list a:first-child', 'GET /avatar');
  expect('the waiter', page.text('#request-detail'), /waiting for the pool: fs.stat \(shop.cjs:25\) behind 4 × fs.open/);

  await page.clickLink('#request-detail a', 'Follow');
  const steps = page.walk(() => `${page.text('#what')} (${page.text('#stack .request span')})`);
  expect('only its steps', steps.length < 30 && steps.every((step) => step.endsWith('GET /avatar)')), true);
  expect('its story', steps.join('\n'), /GET \/avatar arrives[^]*goes to the thread pool[^]*ends with 200/);

  page.set('#search', 'items/9876', 'input');
  expect('search', page.text('#found-requests .name'), /^R\d+ GET \/items\/9876$/);
  page.set('#search', 'buildReport', 'input');
  await page.clickLink('#found-steps a', 'blocked the loop');
  expect('a found step', page.text('#what'), /GET \/report blocked the loop/);
}

await report(findsTheSlowRequests);
