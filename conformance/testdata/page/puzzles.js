// The pages of small programs. trace_page_test.go has their sources.
import { expect, open, report, until } from './driver.js';

async function panels() {
  const page = await open('puzzle.html');
  expect('first', page.text('#what'), 'The script starts');
  expect('a puzzle has no lists', page.text('#views'), '');
  page.stepTo('sets a timer');
  expect('a delay of 0', page.text('#why'), /raises a delay of 0, or none, to 1 ms/);
  page.stepTo('joins the microtask queue');
  expect('stack at a join', page.text('#stack .chip span'), 'onStat() | #2 fs.stat');
  page.stepTo('Prints: stat');
  expect('line', page.text('#source .current'), "console.log('stat');");
  expect('phase', page.text('#wheel .current'), 'poll');
  expect('queues', page.text('#queues .chip span'), 'nextTick | promise.then | setTimeout | setImmediate');
  page.stepTo('Prints: immediate');
  expect('phase', page.text('#wheel .current'), 'check');
  expect('queues', page.text('#queues .chip span'), 'setTimeout');
  page.press('ArrowLeft');
  expect('one step back', page.text('#console .output'), 'stat | tick | promise');
  page.press('End');
  expect('end', page.text('#what'), 'The process exits with 0: nothing was left to wait for');
  expect('fetches', page.window.performance.getEntriesByType('resource').length, 0);
  page.expectEveryStepSound();
}

async function keys() {
  let page = await open('puzzle.html');
  const next = page.one('#next');
  next.focus();
  next.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }));
  page.press(' ');
  expect('Space after a click', page.text('#play'), 'Pause');
  await until(() => !page.text('#position').startsWith('step 2 '));
  page.press(' ');
  page.press('A');
  expect('capital A', page.one('#everything').checked, true);
  const background = () => page.window.getComputedStyle(page.one('body')).backgroundColor;
  const first = background();
  page.press('T');
  const chosen = background();
  expect('capital T', chosen !== first, true);
  page = await open('puzzle.html');
  expect('the theme is kept', background(), chosen);
}

async function addresses() {
  const page = await open('puzzle.html#3');
  expect('#3', page.text('#what'), '#3 nextTick runs');
  await page.clickLink('#why a', '#2');
  expect('a link', page.text('#what'), '#2 fs.stat runs');
  await page.goTo('#5');
  expect('a changed address', page.text('#what'), '#5 setImmediate runs');
  for (const hash of ['#1.5', '#0', '#99', '#r1', '#%']) {
    await page.goTo(hash);
    expect(hash, `${page.text('#lost')} ${page.text('#what')}`, `This page has no ${hash}. #5 setImmediate runs`);
  }
  page.press('a');
  page.stepTo('Phase: close');
  const address = page.window.location.hash;
  expect('an address under "Every step"', (await open(`puzzle.html${address}`)).text('#what'), 'Phase: close');
}

async function narrowScreen() {
  const page = await open('module.html', 390);
  const isWhole = (node) => node.scrollWidth <= node.clientWidth && node.scrollHeight <= node.clientHeight;
  const areWhole = page.walk(() => page.all('#narration, .chip span').every(isWhole));
  expect('nothing is cut off', areWhole.every(Boolean), true);
  expect('the page fits', page.one('html').scrollWidth <= 390, true);
  page.window.scrollTo(0, 600);
  expect('the controls stay', page.window.scrollY > 0 && page.one('#next').getBoundingClientRect().top >= 0, true);
}

async function moduleOrder() {
  const page = await open('module.html');
  page.stepTo('nextTick queues');
  expect('a tick in a module', page.text('#why'), /microtask drain finishes first.*In CommonJS/);
  page.stepTo('skipped() is skipped');
  page.press('End');
  expect('nothing waits for ever', page.text('#queue-promises .chip'), '');
  page.expectEveryStepSound();
}

async function textStaysText() {
  const page = await open('markup.html');
  page.press('End');
  expect('markup', page.text('#console .output'), /^<\/script><img src=x/);
  page.expectEveryStepSound();
  expect('markup ran', page.window.ran, undefined);
  expect('markup made elements', page.all('img').length, 0);
}

async function writesAndLongSource() {
  const page = await open('long.html');
  page.stepTo('Prints: x😀');
  expect('a cut', page.text('#what').isWellFormed(), true);
  const [first, second] = page.all('#console .output').map((node) => node.getClientRects()[0].top);
  expect('partial writes share a line', first, second);
  while (page.one('#source button')) page.one('#source button').click();
  expect('the last line', page.text('#source [data-line="2503"]'), '// the end');
}

async function errors() {
  let page = await open('throws.html');
  expect('headline', page.text('#fatal'), 'Uncaught exception: RangeError: too far (throws.js:2)');
  await page.clickLink('#fatal a', '');
  expect('line', page.text('#source .current'), "throw new RangeError('too far');");
  expect('stack', page.text('#stack .chip span'), 'fail() | (anonymous) | #1 main');
  page.press('End');
  expect('exit', page.text('#what'), 'The process exits with 1: RangeError: too far');
  page = await open('broken.html#w1');
  expect('syntax', page.text('#what'), /SyntaxError/);
  expect('its line', page.text('#source .current'), 'let = = 2;');
  page = await open('rejects.html#w1');
  expect('a rejection', page.text('#source .current'), "throw new Error('no');");
}

async function pool() {
  const page = await open('pool.html');
  expect('lanes', page.text('#lane-names div'), /pool waits/);
  expect('waits are drawn', page.all('.lane [title*="waits for a thread"]').length > 0, true);
  await page.clickLink('#views a', 'warning');
  await page.clickLink('#warning-list a', 'fs.stat');
  expect('the warning', page.text('#what'), /fs.stat .* behind 3 × fs.open/);
  page.expectEveryStepSound();
}

async function timersAndWorkers() {
  const page = await open('worker.html');
  const steps = page.walk(() => [page.text('#what'), page.text('#why'), page.text('#queue-timer .chip span')]);
  expect('starts', steps.filter(([what]) => /^Worker 1.*starts$/.test(what)).length, 1);
  expect('posts', steps.filter(([what]) => /postMessage/.test(what)).length, 1);
  for (const [, why, timers] of steps) {
    const [, named] = /the next timer, (.*), is due/.exec(why) ?? [];
    if (named) expect('the next timer', timers.split(' | ')[0], named);
  }
  page.expectEveryStepSound();
}

async function socketTimeout() {
  const page = await open('idle.html');
  page.stepTo('Prints: idle');
  expect('it waits as a timer', page.text('#queue-timer .chip span'), 'socket timeout');
}

async function browserLoop() {
  let page = await open('frames.html');
  page.stepTo('dropped frames');
  expect('phase', page.text('#wheel .current'), 'render');
  page.expectEveryStepSound();
  page = await open('tasks.html');
  page.stepTo('Prints: posted');
  expect('posted tasks', page.text('#queue-task .chip span'), 'scheduler.postTask urgent() | scheduler.postTask idle()');
}

async function storedTraces() {
  (await open('released.html')).expectEveryStepSound();
  const page = await open('cut.html');
  expect('a cut trace', page.text('#left-out'), /cut off/);
  page.expectEveryStepSound();
}

async function foundRace() {
  const page = await open('flip.html');
  expect('it opens at the flip', page.text('#what'), /^Warning: .*isReady/);
  expect('an address comes first', (await open('flip.html#1')).text('#what'), 'The script starts');
}

await report(foundRace, panels, keys, addresses, narrowScreen, moduleOrder, textStaysText, writesAndLongSource, errors, pool, timersAndWorkers, socketTimeout, browserLoop, storedTraces);
