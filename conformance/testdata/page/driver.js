// Works a trace's page through the keyboard, and reports what it showed.
async function open(address) {
  const frame = Object.assign(document.createElement('iframe'), { src: address, width: 1280, height: 760 });
  document.body.append(frame);
  await new Promise((resolve) => (frame.onload = resolve));
  const page = frame.contentWindow;
  const all = (selector) => Array.from(page.document.querySelectorAll(selector));
  const text = (selector) => all(selector).map((node) => node.textContent.trim()).join(' | ');
  const press = (key) => page.dispatchEvent(new KeyboardEvent('keydown', { key }));
  const stepTo = (what) => {
    while (!text('#what').includes(what) && !all('#next')[0].disabled) press('ArrowRight');
  };
  const visitEveryStep = () => {
    const errors = [];
    page.onerror = (message) => errors.push(message);
    press('a');
    for (press('Home'); !all('#next')[0].disabled && errors.length === 0; press('ArrowRight')) {
      if (/undefined|NaN/.test(text('#narration, #queues, #pool'))) errors.push(text('#narration, #queues, #pool'));
    }
    return errors.join() || 'all sound';
  };
  return { page, all, text, press, stepTo, visitEveryStep };
}

async function drive(say) {
  let { page, all, text, press, stepTo, visitEveryStep } = await open('puzzle.html');
  say('first', text('#what'));
  stepTo('Prints: stat');
  say('line', text('#source .current'));
  say('stack', text('#stack .chip span'));
  say('phase', text('#wheel .current'));
  for (const queue of ['tick', 'microtask', 'timer', 'immediate']) say(queue, text(`#queue-${queue} .chip span`));
  stepTo('Prints: immediate');
  say('phase', text('#wheel .current'));
  say('queued', text('#queues .chip span'));
  press('ArrowLeft');
  say('one step back', text('#console .output'));
  press('End');
  say('end', text('#what'));
  press('Home');
  press(' ');
  while (text('#position').startsWith('step 1 ')) await new Promise((resolve) => setTimeout(resolve, 50));
  say('playing', text('#play'));
  press(' ');
  const background = () => page.getComputedStyle(page.document.body).backgroundColor;
  const light = background();
  press('t');
  say('the theme changes', background() !== light);
  say('requests', page.performance.getEntriesByType('resource').length);
  say('puzzle', visitEveryStep());

  ({ page, all, text, press, visitEveryStep } = await open('markup.html'));
  press('End');
  say('markup', text('#console .output'));
  say('markup', visitEveryStep());
  say('markup ran', page.ran ?? false);
  say('markup made elements', all('img').length);

  ({ text, stepTo, visitEveryStep } = await open('pool.html'));
  stepTo('Poll wakes');
  say('pool rows', text('#pool .pool-row').split(' | ').length);
  say('pool', visitEveryStep());

  ({ text, stepTo, visitEveryStep } = await open('frames.html'));
  stepTo('dropped frames');
  say('browser phase', text('#wheel .current'));
  say('browser', visitEveryStep());

  ({ text } = await open('flood.html'));
  say('flood', text('#left-out').replace(/so [\d,]+/, 'so N'));
}

let report = '';
await drive((name, value) => (report += `${name}: ${value}\n`)).catch((error) => (report += error.stack));
await fetch('/report', { method: 'POST', body: report });
