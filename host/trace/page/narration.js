// Says what happens at an event, and why: [what, why].
import { isDrained } from 'page/replay.js';
import { callee, count, duration, label, place } from 'page/words.js';

const PHASES = {
  main: 'The loop is not turning.',
  timers: 'Timers whose delay has passed run here, earliest first.',
  pending: 'I/O callbacks that were put off in the last turn run here.',
  idle: "This phase is for the runtime's own use.",
  prepare: "This phase is for the runtime's own use.",
  poll: 'The loop asks the system what is ready, and runs its callbacks.',
  check: 'Immediates run here, in the order in which they were set.',
  close: 'Callbacks of handles that have closed run here.',
  task: 'The loop takes one task: the oldest of the highest priority.',
  render: 'A frame is due, so its animation callbacks run.',
};

const WAITS = {
  tick: 'Ticks run as soon as the running callback returns, ahead of promises.',
  timer: 'It runs in the first timers phase after its delay has passed, however late that is.',
  immediate: 'Immediates run in the next check phase, just after poll.',
  close: 'Its callback runs in the next close phase.',
  task: 'It runs when it is the oldest task of the highest priority.',
  frame: 'It runs in the rendering step of the next frame.',
  idle: 'It runs when no task is waiting and no frame is due.',
};

function scheduling(event, browser) {
  if (event.name === 'await') {
    return [
      `${event.fn ? `${event.fn}()` : 'The code'} pauses at an await`,
      'The rest of it becomes a microtask once the awaited promise has settled. Meanwhile its caller goes on.',
    ];
  }
  if (event.name === 'queueMicrotask') {
    return ['queueMicrotask adds a microtask', 'Microtasks run when the stack is empty, before the loop goes on.'];
  }
  const callback = event.fn ? `${event.fn}()` : event.builtin ? "a built-in's callback" : 'a callback';
  if (event.kind === 'microtask') {
    return [`${event.name} attaches ${callback} to a promise`, 'It becomes a microtask once that promise has settled.'];
  }
  if (event.kind === 'timer') {
    const why = browser ? 'After its delay it becomes a task, behind those that are already waiting.' : WAITS.timer;
    return [`${event.name} sets a timer of ${(event.delay ?? 0) / 1000} ms for ${callback}`, why];
  }
  if (event.kind in WAITS) return [`${event.name} queues ${callback}`, WAITS[event.kind]];
  return [`The runtime starts to wait for "${event.name}"`, 'The script goes on. Poll will notice when it happens.'];
}

function reasonToRun(run, browser) {
  const behind = run.after ? `#${run.after.run} ${label(run.after)} has returned` : 'The stack is empty';
  switch (run.kind) {
    case 'script':
      return 'All of it runs before any callback can.';
    case 'tick':
      return `${behind}, and the tick queue is emptied before promises, and before the loop goes on.`;
    case 'microtask':
      if (run.name === 'import') return 'ES modules are evaluated in a microtask, so their promises precede ticks.';
      return `${behind}, and the microtask queue is emptied before the loop goes on.`;
    case 'timer':
      return browser ? PHASES.task : `The loop is in its timers phase, and the ${run.delay / 1000} ms have passed.`;
    case 'immediate':
      return 'The loop is in its check phase, which follows poll.';
    case 'event':
      return 'The runtime tells the listeners of this event.';
    case 'idle':
      return run.phase === 'idle' ? 'No task is waiting and no frame is due.' : 'Its timeout has passed.';
    default:
      return run.phase === 'poll' ? 'Poll found that it is ready.' : PHASES[run.phase];
  }
}

function running(run, browser) {
  let what = `#${run.run} ${label(run)} runs`;
  if (run.kind === 'script') what = 'The script starts';
  if (run.name === 'await') what = `#${run.run} ${run.fn ? `${run.fn}()` : 'The code'} resumes after its await`;
  const origin = run.at
    ? ` Scheduled at ${place(run.at)}${run.parent ? `, in #${run.parent} ${run.parentName}` : ''}.`
    : '';
  const took = run.end ? ` Takes ${duration(run.end.duration)}.` : '';
  return [what, reasonToRun(run, browser) + origin + took];
}

function sleeping({ timeout }) {
  if (!timeout) return ['Poll looks for I/O, without waiting', 'Other work is ready to run.'];
  const limit =
    timeout < 0 ? 'No timer is set, so only an event can wake it.' : `The next timer is due in ${timeout / 1000} ms.`;
  return ['Nothing is ready, so the loop sleeps in poll', limit];
}

function ending({ text, thread, summary }) {
  const phases = (summary.phases ?? []).filter(({ time }) => time >= 10);
  const account = [
    `${count(summary.callbacks, 'callback')} in ${count(summary.iterations, 'iteration')}`,
    summary.frames && `${count(summary.frames, 'frame')}, ${summary.dropped ?? 0} dropped`,
    phases.map(({ phase, time }) => `${phase} ${duration(time)}`).join(', '),
    `asleep ${duration(summary.idle)}, utilization ${Math.round(100 * summary.utilization)}%`,
  ];
  return [
    `${thread ? `Worker ${thread}` : 'The process'} exits with ${summary.status}: ${text}`,
    `${account.filter(Boolean).join('; ')}.`,
  ];
}

export function narrate(event, browser) {
  const inside = event.running ? `Inside #${event.running.run} ${label(event.running)}.` : '';
  switch (event.type) {
    case 'schedule':
      return scheduling(event, browser);
    case 'enter':
      return running(event, browser);
    case 'queued':
      return [
        `${label(event.microtask)} joins the microtask queue`,
        event.microtask.name.startsWith('promise.') || event.microtask.name === 'await'
          ? 'Its promise has settled. It still waits for the running code, and for the microtasks ahead of it.'
          : 'It waits for the running code, and for the microtasks ahead of it.',
      ];
    case 'call':
      return event.name
        ? [
            `'${event.name}' is emitted, which calls ${callee(event)}`,
            `Listeners run at once, not from a queue. ${inside}`,
          ]
        : [`Control reaches ${callee(event)}`, inside];
    case 'leave':
      return [
        `#${event.run} ${event.threw ? 'throws' : 'returns'} after ${duration(event.duration)}`,
        event.running && isDrained(event.running) ? '' : 'Ticks and microtasks come before the loop goes on.',
      ];
    case 'rearm':
      return [`${label(event)} is set again`, `It is next due in ${(event.delay ?? 0) / 1000} ms.`];
    case 'cancel':
      return [`${label(event)} is cancelled`, inside];
    case 'submit':
      return [
        `${event.name} goes to the thread pool`,
        `One of ${count(event.poolSize, 'thread')} does the work while the script goes on. Its callback runs in poll.`,
      ];
    case 'job':
      return [
        `${event.name} is back from the pool`,
        `It waited ${duration(event.wait)} and ran ${duration(event.duration)}.`,
      ];
    case 'output':
      return [
        `Prints: ${event.text.split('\n')[0].slice(0, 100)}`,
        event.thread ? "A worker's output is written by its parent." : inside,
      ];
    case 'poll':
      return sleeping(event);
    case 'wake':
      return event.timeout
        ? [
            `Poll wakes after ${duration(event.duration)}`,
            `It was woken by ${event.text === 'timeout' ? 'its timeout' : event.text}.`,
          ]
        : [`Poll finds ${event.text === 'timeout' ? 'nothing' : event.text}`, ''];
    case 'phase':
      return [
        `Phase: ${event.phase}`,
        browser && event.phase === 'idle' ? 'Nothing else is waiting.' : PHASES[event.phase],
      ];
    case 'frame':
      return [
        `Frame ${event.frame ?? 0} renders${event.dropped ? `, after ${count(event.dropped, 'dropped frame')}` : ''}`,
        event.dropped ? 'A frame is due every 16.7 ms, but cannot interrupt a task or its microtasks.' : PHASES.render,
      ];
    case 'warning':
      return [`Warning: ${event.text}`, ''];
    case 'exit':
      return ending(event);
    default:
      return ['The thread starts', ''];
  }
}
