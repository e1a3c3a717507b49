// Says what happens at an event, and why: [what, why].
import { limitOfSleep, PHASES, reasonToRun, reasonToWait, waitOfMicrotask, whatComesNext } from 'page/reasons.js';
import {
  callbackName,
  callee,
  count,
  duration,
  label,
  place,
  placeAndFunction,
  requestName,
  resultOf,
  sentences,
  shortened,
  totalsOf,
  troubleText,
  withoutColours,
} from 'page/words.js';

// A poll that ends sooner than this did not sleep.
const LEAST_SLEEP = 50;

const inside = ({ running }) => (running ? `Inside ${callbackName(running)}.` : '');

function scheduling(run, event, state) {
  const { name, fn, kind } = event;
  const callback = fn ? `${fn}()` : event.builtin ? "a built-in's callback" : 'a callback';
  if (name === 'await') {
    return [
      `${fn ? `${fn}()` : 'The code'} pauses at an await`,
      'The rest of it becomes a microtask once the awaited promise has settled.',
    ];
  }
  if (name === 'queueMicrotask') return [`${name} queues ${callback}`, waitOfMicrotask(event, run.start.browser)];
  if (kind === 'microtask') {
    return [`${name} attaches ${callback} to a promise`, 'It becomes a microtask once that promise has settled.'];
  }
  const why = reasonToWait(event, state, run.start.browser);
  if (kind === 'timer') return [`${name} sets a timer of ${event.delay / 1000} ms for ${callback}`, why];
  if (why) return [`${name} queues ${callback}`, why];
  return [`The runtime starts to wait for "${name}"`, 'The script goes on. The loop will notice if it happens.'];
}

function entering(run, event, state) {
  if (event.kind === 'script' && !event.isScripts) return [`#${event.run} sets up the runtime`, ''];
  let what = `${callbackName(event)} runs`;
  if (event.kind === 'script') what = 'The script starts';
  if (event.name === 'await') what = `#${event.run} ${event.fn ? `${event.fn}()` : 'The code'} resumes after its await`;
  const where = [
    event.at && `at ${place(event.at)}${event.origin ? `, by way of ${place(event.origin)}` : ''}`,
    event.parent && `in #${event.parent} ${event.parentName}`,
  ];
  const why = sentences(
    event.resolver && `Its promise was resolved by #${event.resolver} ${event.resolverName}.`,
    reasonToRun(run, event, state),
    where.some(Boolean) && `Scheduled ${where.filter(Boolean).join(', ')}.`,
    event.end && `Takes ${duration(event.end.duration)}.`,
  );
  return [what, why];
}

function joining(run, event) {
  const { name } = event.end;
  const isReaction = name.startsWith('promise.') || name === 'await';
  const why = sentences(isReaction && 'Its promise has settled.', waitOfMicrotask(event, run.start.browser));
  return [`${label(event.end)} joins the microtask queue`, why];
}

function cancelling(run, event) {
  if (event.code !== 'skipped') return [`${label(event)} is cancelled`, inside(event)];
  return [
    `${label(event)} is skipped`,
    'It has no handler for the way in which its promise settled, so the outcome passes on to the next in the chain.',
  ];
}

function polling(run, event, state) {
  if (!event.timeout) return ['Poll looks for I/O, without waiting', 'The loop has other work, or none to wait for.'];
  if (event.end?.duration < LEAST_SLEEP) return ['Poll may sleep, but something is ready at once', ''];
  return ['Nothing is ready, so the loop sleeps in poll', limitOfSleep(event, state)];
}

function waking(run, { timeout, duration: slept, text }) {
  if (!timeout) return [`Poll finds ${text === 'timeout' ? 'nothing' : text}`, ''];
  return [`Poll wakes after ${duration(slept)}`, `It was woken by ${text === 'timeout' ? 'its timeout' : text}.`];
}

function requesting({ requests }, event) {
  const request = requests.get(event.request);
  const verb = { served: 'arrives', sent: 'is sent', test: 'starts' }[event.kind] ?? 'starts';
  const waited = request.response?.parts?.[0].kind === 'loop' && event.t - event.started >= 1000;
  return [
    `${requestName(request)} ${verb}`,
    sentences(
      request.within && `It is made for ${requestName(request.within)}.`,
      waited && `Its bytes came ${duration(event.t - event.started)} ago.`,
      inside(event),
    ),
  ];
}

function responding({ requests }, event) {
  const longest = totalsOf(event).slice(0, 3);
  return [
    `${requestName(requests.get(event.request))} ends with ${resultOf(event)} after ${duration(event.duration)}`,
    longest.map(([text, time]) => `${duration(time)} ${text}.`).join(' '),
  ];
}

function throwing(run, event) {
  const causes = (event.chain ?? []).map(callbackName).join(' ← ');
  return [
    shortened(troubleText(event), 300),
    sentences(event.at && `From ${placeAndFunction(event.at)}.`, causes && `The callbacks that led to it: ${causes}.`),
  ];
}

// The error that ended a thread, if one did.
export function fatalErrorOf({ troubles }, { thread, text }) {
  const isFatal = /not caught|not handled|listener threw/.test(text);
  return isFatal ? troubles.findLast((trouble) => trouble.type === 'error' && trouble.thread === thread) : undefined;
}

function ending(run, event) {
  const { text, thread, summary } = event;
  const phases = (summary.phases ?? []).filter(({ time }) => time >= 10);
  const account = [
    `${count(summary.callbacks, 'callback')} in ${count(summary.iterations, 'iteration')}`,
    summary.frames && `${count(summary.frames, 'frame')}, ${summary.dropped ?? 0} dropped`,
    phases.map(({ phase, time }) => `${phase} ${duration(time)}`).join(', '),
    `asleep ${duration(summary.idle)}, utilization ${Math.round(100 * summary.utilization)}%`,
  ];
  const error = fatalErrorOf(run, event);
  return [
    `${thread ? 'The worker' : 'The process'} exits with ${summary.status}: ${error ? shortened(error.text ?? '', 200) : text}`,
    sentences(error && `It ended because ${text}.`, summary.callbacks && `${account.filter(Boolean).join('; ')}.`),
  ];
}

// Each takes (run, event, state).
const NARRATORS = {
  schedule: scheduling,
  enter: entering,
  queued: joining,
  cancel: cancelling,
  poll: polling,
  wake: waking,
  request: requesting,
  response: responding,
  error: throwing,
  exit: ending,
  call: (run, event) =>
    event.name
      ? [
          `'${event.name}' is emitted, which calls ${callee(event)}`,
          `Listeners run at once, not from a queue. ${inside(event)}`,
        ]
      : [`Control reaches ${callee(event)}`, inside(event)],
  leave: (run, event, state) => [
    `#${event.run} ${event.threw ? 'throws' : 'returns'} after ${duration(event.duration)}`,
    whatComesNext(event, state),
  ],
  rearm: (run, event) => [`${label(event)} is set again`, `Its delay is ${event.delay / 1000} ms.`],
  submit: (run, event) => [
    `${event.name} goes to the thread pool`,
    sentences(
      `One of ${count(event.poolSize, 'thread')} does the work while the script goes on. Its callback runs in poll.`,
      event.end?.text && `It has to wait ${duration(event.end.wait)}, behind ${event.end.text}.`,
    ),
  ],
  job: (run, event) => [
    `${event.name} is back from the pool`,
    `It waited ${duration(event.wait)}${event.text ? `, behind ${event.text},` : ''} and ran ${duration(event.duration)}.`,
  ],
  post: (run, event) => [
    'postMessage sends a message',
    `A copy waits at the other port, whose loop takes it in a later callback. ${inside(event)}`,
  ],
  output: (run, event) => [
    `Prints: ${shortened(withoutColours(event.text).trim().split('\n')[0], 100)}`,
    event.thread ? "A worker's output is written by its parent." : inside(event),
  ],
  phase: (run, { phase }) => [
    `Phase: ${phase}`,
    run.start.browser && phase === 'idle' ? 'Nothing else is waiting.' : PHASES[phase],
  ],
  frame: (run, { frame, dropped }) => [
    `Frame ${frame} renders${dropped ? `, after ${count(dropped, 'dropped frame')}` : ''}`,
    dropped ? 'A frame is due every 16.7 ms, but cannot interrupt a task or its microtasks.' : PHASES.render,
  ],
  warning: (run, event) => [troubleText(event), ''],
};

export function narrate(run, event, state) {
  const [what, why = ''] = NARRATORS[event.type]?.(run, event, state) ?? [`Event: ${event.type}`];
  return [event.thread ? `Worker ${event.thread}: ${what}` : what, why];
}
