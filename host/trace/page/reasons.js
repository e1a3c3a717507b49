// Why a task will wait, and why a callback runs now. Each sentence is chosen by the state at its event.
// Where the page does not know that state, it says less.
import { isDrained } from 'page/replay.js';
import { callbackName, count, duration, label, requestName, sentences } from 'page/words.js';

export const PHASES = {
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
  close: 'Its callback runs in a close phase.',
  task: 'It runs when it is the oldest task of the highest priority.',
  frame: 'It runs in the rendering step of the next frame.',
  idle: 'It runs when no task is waiting and no frame is due.',
  event: 'Its listeners run in a callback of their own.',
};

// The loop's clock counts whole milliseconds, so it and the trace's can differ by this much.
const CLOCK_SLACK = 2000;

const howCommonJSDiffers = (queuer) =>
  queuer.name === 'import'
    ? "An ES module's top level runs as a microtask. In CommonJS it does not, so there ticks come before promises."
    : 'Queued from the top level of a CommonJS script, a tick would come before promises.';

function waitOfTick({ running }, state) {
  if (running?.kind === 'microtask') {
    const rule = 'The microtask drain finishes first: ticks wait until no microtask is left, even one queued later.';
    return sentences(rule, howCommonJSDiffers(running));
  }
  const ahead = state ? state.queue('tick').length - 1 : 0;
  return `It runs before any further microtask${ahead > 0 ? `, behind ${count(ahead, 'tick')}` : ''}.`;
}

export function waitOfMicrotask({ running }, browser) {
  if (browser) return 'It waits for the running code, and for the microtasks ahead of it.';
  return running?.kind === 'microtask'
    ? 'It runs in the drain that is under way, before any further tick.'
    : 'It waits for the running code, for all ticks, and for the microtasks ahead of it.';
}

function waitOfTimer({ delay }, browser) {
  if (browser) return 'After its delay it becomes a task, behind those that are already waiting.';
  const raised = delay === 1000 && 'Node raises a delay of 0, or none, to 1 ms.';
  return sentences(raised, 'It runs in a timers phase once its delay has passed, however late that is.');
}

function waitOfImmediate(event, state) {
  if (event.phase !== 'check') return 'It runs in the next check phase, just after poll.';
  const ran = state?.queue('immediate').find(({ task }) => task === event)?.ran;
  if (ran?.iteration === event.iteration) return 'It runs in this very check phase, because a throw restarts that.';
  return state ? 'This check phase has taken its immediates already, so it waits for the next turn.' : PHASES.check;
}

// Why a task that has just been scheduled does not run yet.
export function reasonToWait(event, state, browser) {
  switch (event.kind) {
    case 'tick':
      return waitOfTick(event, state);
    case 'timer':
      return waitOfTimer(event, browser);
    case 'immediate':
      return waitOfImmediate(event, state);
    default:
      return WAITS[event.kind];
  }
}

// The callbacks of an event's thread that started before it and after another event.
const callbacksBetween = ({ events }, first, last) =>
  events.slice(first.index, last.index).filter(({ type, thread }) => type === 'enter' && thread === last.thread);

function turnOfTick(run, tick, state) {
  const schedule = run.schedules[tick.task];
  if (!state || !schedule) return 'It is the oldest tick.';
  const between = callbacksBetween(run, schedule, tick);
  const thrower = [schedule.running, ...between].find((other) => other?.end?.threw && other.kind !== 'microtask');
  const waiting = state.queue('microtask').length;
  const aheadOf = waiting > 0 && `It goes ahead of ${count(waiting, 'waiting microtask')}.`;
  const putOff = thrower && between.some((other) => !isDrained(other)) && `#${thrower.run} threw, which put it off.`;
  if (schedule.running?.kind !== 'microtask') return sentences('It is the oldest tick.', putOff, aheadOf);
  const passed = between.filter(({ kind }) => kind === 'microtask').length;
  return sentences(
    `It was queued from inside a microtask, so the microtask drain finished first${passed > 0 ? `: ${count(passed, 'microtask')} ran meanwhile` : ''}.`,
    putOff,
    aheadOf || howCommonJSDiffers(schedule.running),
  );
}

function turnOfMicrotask(microtask, state) {
  if (microtask.name === 'import') return howCommonJSDiffers(microtask);
  const waiting = state?.queue('tick').length ?? 0;
  return waiting > 0
    ? `The microtask drain finishes first, so it goes ahead of ${count(waiting, 'waiting tick')}.`
    : 'It is the oldest microtask, and that queue is emptied before the loop goes on.';
}

// Names what held the loop while a callback was ready to run.
function lateness({ events, requests }, callback) {
  const late = callback.t - callback.ready;
  if (!callback.ready || late < CLOCK_SLACK) return '';
  let longest = { held: late / 4 };
  for (let index = callback.index - 1; index >= 0; index--) {
    const { type, thread, t, running } = events[index];
    if (thread !== callback.thread || type !== 'leave' || !running) continue;
    if (t <= callback.ready) break;
    const held = t - Math.max(running.t, callback.ready);
    if (held > longest.held) longest = { held, running };
  }
  if (!longest.running) return `It has been ready for ${duration(late)}.`;
  const request = requests.get(longest.running.request);
  const holder = request ? `#${longest.running.run}, for ${requestName(request)},` : callbackName(longest.running);
  return `It has been ready for ${duration(late)}, of which ${holder} held the loop for ${duration(longest.held)}.`;
}

function turnOf(run, callback, state) {
  switch (callback.kind) {
    case 'script':
      return 'All of it runs before any of its callbacks can.';
    case 'tick':
      return turnOfTick(run, callback, state);
    case 'microtask':
      return turnOfMicrotask(callback, state);
    case 'timer':
      if (run.start.browser) return PHASES.task;
      return `The loop is in its timers phase, and by its clock the ${callback.delay / 1000} ms have passed.`;
    case 'immediate':
      return run.start.browser ? '' : 'The loop is in its check phase, which follows poll.';
    case 'event':
      return 'The runtime tells the listeners of this event.';
    case 'idle':
      return callback.phase === 'idle' ? 'No task is waiting and no frame is due.' : 'Its timeout has passed.';
    default:
      return callback.phase === 'poll' ? 'Poll found that it is ready.' : PHASES[callback.phase];
  }
}

export const reasonToRun = (run, callback, state) =>
  sentences(turnOf(run, callback, state), callback.kind !== 'script' && lateness(run, callback));

// What follows a callback's return.
export function whatComesNext({ running, threw }, state) {
  if (!state || threw) return '';
  const [ticks, microtasks] = [state.queue('tick').length, state.queue('microtask').length];
  if (microtasks > 0 && (ticks === 0 || running?.kind === 'microtask')) return 'A microtask is next.';
  return ticks > 0 ? 'A tick is next.' : 'No tick or microtask is waiting.';
}

// How long poll may sleep, and why no longer.
export function limitOfSleep({ timeout, t }, state) {
  if (timeout < 0) return 'It has no time limit, so only an event can wake it.';
  const limit = `It may sleep for ${timeout / 1000} ms`;
  const next = state?.queue('timer').find(({ due }) => due <= t + timeout + CLOCK_SLACK);
  if (next) return `${limit}, until the next timer, ${label(next.task)}, is due.`;
  return `${limit}. No listed timer is due by then: the limit is that of a cleared timer, or one of the runtime's own.`;
}
