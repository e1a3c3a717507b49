// Turns a page's records into a run: events that know their context, requests, and the stays of tasks in queues.
import { decode, numbersOf, shapeOf, TraceEvent } from 'page/decode.js';

export const isDrained = (task) => task.kind === 'tick' || task.kind === 'microtask';

const QUEUE_OF_KIND = { io: 'outside', message: 'outside', signal: 'outside', microtask: 'promises' };
const NO_NUMBERS = numbersOf({});
const NEVER_RUN = { name: 'a microtask not seen to run', kind: 'microtask', request: 0, index: Infinity };
// A stored trace may claim any length.
const LONGEST_QUEUE = 1_000_000;

// Events say only how long the microtask queue is. Because it is first in, first out, the order in which
// microtasks later ran tells which one joined it when. This adds a 'queued' event at each such moment.
function withQueuedEvents(recorded) {
  const isMicrotaskRun = (event) => event.type === 'enter' && event.kind === 'microtask';
  const runs = Map.groupBy(recorded.filter(isMicrotaskRun), (event) => event.thread);
  const threads = [];
  const threadOf = ({ thread }) =>
    (threads[thread] ??= {
      own: runs.get(thread) ?? [],
      queued: 0,
      started: 0,
      shape: shapeOf({ type: 'queued', thread }),
    });
  const events = [];
  const queueUpTo = (count, thread, t) => {
    while (thread.queued < Math.min(count, thread.own.length + LONGEST_QUEUE)) {
      const queued = new TraceEvent(thread.shape, NO_NUMBERS);
      queued.t = t;
      queued.end = thread.own[thread.queued++] ?? NEVER_RUN;
      queued.request = queued.end.request;
      events.push(queued);
    }
  };
  for (const event of recorded) {
    const thread = threadOf(event);
    if (event.type === 'schedule' && event.name === 'queueMicrotask')
      thread.own[thread.started + event.microtasks] ??= event;
    // The engine's own microtasks are recorded only once they have done their work, so what is new is theirs.
    const startsMicrotask = isMicrotaskRun(event);
    queueUpTo(startsMicrotask ? ++thread.started : thread.started + event.microtasks, thread, event.t);
    events.push(event);
    if (startsMicrotask) queueUpTo(thread.started + event.microtasks, thread, event.t);
  }
  return events;
}

function enter(event, thread) {
  // A worker's first callback only sets up its runtime. Its script comes later.
  const isSetUp = event.thread && event.kind === 'script' && event.name === 'main';
  event.isScripts = !isSetUp && (!event.builtin || !isDrained(event));
  thread.runs.push(event);
  thread.phase = event.phase;
  thread.request = event.request;
}

// Gives each event the phase, iteration, callback and request in which it happened, and each run its end.
function addContext(events) {
  const threads = new Map();
  const callbacks = [];
  events.forEach((event, index) => {
    if (!threads.has(event.thread)) threads.set(event.thread, { phase: 'main', iteration: 0, request: 0, runs: [] });
    const thread = threads.get(event.thread);
    let running = thread.runs.at(-1);
    switch (event.type) {
      case 'phase':
      case 'exit':
        thread.phase = event.phase ?? 'main';
        thread.runs.length = 0; // their ends may have been left out
        running = undefined;
        break;
      case 'iteration':
        thread.iteration = event.iteration;
        break;
      case 'poll':
        thread.poll = event;
        break;
      case 'wake':
        if (thread.poll) thread.poll.end = event;
        event.timeout = thread.poll?.timeout ?? 0;
        break;
      case 'enter':
        enter(event, thread);
        running = callbacks[event.run] = event;
        break;
      case 'request':
      case 'switch':
        if (event.type === 'request' && event.kind !== 'served') break;
        thread.request = event.request;
        if (running && (event.type === 'request' || !running.request)) running.request = event.request;
        break;
      case 'call':
      case 'output':
      case 'error':
        if (running) running.isScripts = true;
        break;
      case 'leave':
        if (running) thread.runs.pop().end = event;
        break;
    }
    event.index = index;
    event.running = running;
    event.phase = thread.phase;
    event.iteration = thread.iteration;
    if (running && !event.task && event.type !== 'queued') event.request ||= thread.request;
  });
  return callbacks;
}

// A stay is a task's time in one queue: from one event's index up to, but not including, another's.
function findStays(events) {
  const stays = [];
  const jobs = [];
  const open = [];
  const schedules = [];
  const submits = [];
  const begin = (queue, task, event, to = Infinity) => {
    const stay = { queue, task, thread: event.thread, from: event.index, to, due: event.t + task.delay, ran: null };
    stays.push(stay);
    if (task.task) open[task.task] = stay;
  };
  const finish = (id, event) => {
    const stay = open[id];
    // A socket or a port can call back many times, so it stays until the last of them.
    if (!stay || (stay.to !== Infinity && stay.queue !== 'outside')) return;
    stay.to = event.index;
    if (event.type !== 'enter') return;
    stay.ran = event;
    if (stay.queue === 'timer' && event.ready) stay.due = event.ready;
  };
  for (const event of events) {
    const { type, task } = event;
    if (type === 'schedule') {
      schedules[task] = event;
      const queue = event.name === 'queueMicrotask' ? 'microtask' : (QUEUE_OF_KIND[event.kind] ?? event.kind);
      if (queue !== 'promises' || !event.builtin)
        begin(queue, event, event, queue === 'outside' ? event.index : Infinity);
    } else if (type === 'queued' && event.end.name !== 'queueMicrotask') {
      finish(event.end.task, event);
      begin('microtask', event.end, event, event.end.index);
    } else if (type === 'rearm') {
      finish(task, event);
      begin('timer', event, event);
    } else if (type === 'enter' || type === 'cancel') {
      finish(task, event);
    } else if (type === 'submit') {
      if (schedules[task]) schedules[task].end = event;
      open[task] = undefined;
      jobs.push((submits[task] = event));
    } else if (type === 'job' && submits[task]) {
      submits[task].end = event;
    }
  }
  // A socket's timeout is recorded as its I/O, but waits as a timer.
  for (const stay of stays) {
    if (stay.queue === 'outside' && stay.ran?.shape.phase === 'timers')
      Object.assign(stay, { queue: 'timer', due: stay.ran.t });
  }
  return { stays, jobs, schedules };
}

// A request knows its first event, its response, and the requests that were made for it.
function findRequests(events) {
  const requests = new Map();
  for (const event of events) {
    if (event.type !== 'request' && event.type !== 'response') continue;
    if (!requests.has(event.request)) {
      const { request: id, name, kind, peer } = event;
      const within = requests.get(event.within);
      const started = event.type === 'request' ? event.started : event.t - event.duration;
      const request = { id, name, kind, peer, within, started, first: event, response: undefined, made: [] };
      within?.made.push(request);
      requests.set(id, request);
    }
    if (event.type === 'response') requests.get(event.request).response = event;
  }
  return requests;
}

const ALWAYS_MATTER = new Set('call cancel submit output frame warning error exit post request response'.split(' '));

// Whether a learner would want to stop at an event.
function matters(event, hasStacks) {
  switch (event.type) {
    case 'enter':
      return event.isScripts;
    case 'queued':
      return event.end.isScripts && event.end.task && event.end.name !== 'queueMicrotask';
    case 'schedule': {
      const isByScript = hasStacks ? event.stack || event.name === 'await' : event.at && event.running?.isScripts;
      return isByScript && !event.end && !(event.builtin && isDrained(event));
    }
    case 'poll':
    case 'wake':
      return event.timeout;
    default:
      return ALWAYS_MATTER.has(event.type);
  }
}

function isStep({ type, kind, end }) {
  if (type === 'schedule') return kind !== 'script' && !end; // its submit stands for one that goes to the pool
  return type !== 'iteration' && type !== 'start' && type !== 'switch';
}

export function replay(records) {
  const { sources, end, hasStacks, events: recorded } = decode(records);
  const early = withQueuedEvents(recorded.slice(0, end.whole));
  const events = early.concat(recorded.slice(end.whole));
  const callbacks = addContext(events);
  const { stays, jobs, schedules } = findStays(events);
  const everyStep = events.filter(isStep);
  return {
    sources,
    end,
    events,
    hasStacks,
    // Past this index, events are missing in between, and so the queues are unknown.
    knownUntil: end.leftOut ? early.length : Infinity,
    callbacks,
    schedules,
    stays,
    jobs,
    requests: findRequests(events),
    troubles: events.filter(({ type }) => type === 'warning' || type === 'error'),
    start: events[0],
    steps: everyStep.filter((event) => matters(event, hasStacks)),
    everyStep: everyStep.length > 0 ? everyStep : events,
  };
}
