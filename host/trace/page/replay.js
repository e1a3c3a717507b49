// Turns a page's records into events that know their context, and into the stays of tasks in queues.

export const isDrained = (task) => task.kind === 'tick' || task.kind === 'microtask';

const QUEUE_OF_KIND = { io: 'outside', message: 'outside', signal: 'outside', microtask: 'promises' };

function separate(records) {
  const sites = [undefined];
  const sources = new Map();
  const events = [];
  for (const record of records.slice(0, -1)) {
    if (record.type === 'site') sites.push(record);
    else if (record.type === 'source') sources.set(record.file, (record.text ?? '').split(/\r\n|[\n\r\u2028\u2029]/));
    else events.push({ thread: 0, ...record, at: sites[record.at], stack: record.stack?.map((site) => sites[site]) });
  }
  return { sources, events, end: records.at(-1) };
}

// Events say only how long the microtask queue is. Because it is first in, first out, the order in which
// microtasks later ran tells which one joined it when. This adds a 'queued' event at each such moment.
function withQueuedEvents(events) {
  const isMicrotaskRun = (event) => event.type === 'enter' && event.kind === 'microtask';
  const runs = Map.groupBy(events.filter(isMicrotaskRun), (event) => event.thread);
  const counts = new Map();
  return events.flatMap((event) => {
    const { thread, t } = event;
    if (!counts.has(thread)) counts.set(thread, { queued: 0, started: 0 });
    const count = counts.get(thread);
    if (isMicrotaskRun(event)) count.started++;
    const joining = runs.get(thread)?.slice(count.queued, count.started + (event.microtasks ?? 0)) ?? [];
    count.queued += joining.length;
    return [...joining.map((microtask) => ({ type: 'queued', thread, t, microtask, at: microtask.at })), event];
  });
}

// Gives each event the phase, iteration and callback in which it happened, and each run its end.
function addContext(events) {
  const threads = new Map();
  events.forEach((event, index) => {
    if (!threads.has(event.thread)) threads.set(event.thread, { phase: 'main', iteration: 0, runs: [] });
    const thread = threads.get(event.thread);
    if (event.type === 'exit') thread.runs = []; // their ends may have been left out
    if (event.type === 'phase') thread.phase = event.phase;
    if (event.type === 'iteration') thread.iteration = event.iteration;
    if (event.type === 'poll') thread.poll = event;
    if (event.type === 'wake') event.timeout = thread.poll.timeout;
    // A sleep is shown at its middle, by when the pool has taken up its jobs.
    if (event.type === 'wake' && event.timeout) thread.poll.t = (thread.poll.t + event.t) / 2;
    if (event.type === 'enter') {
      event.isScripts = !event.builtin || !isDrained(event);
      event.after = thread.lastCallback;
      if (!isDrained(event)) thread.lastCallback = event;
      thread.runs.push(event);
    }
    const running = thread.runs.at(-1);
    Object.assign(event, { index, running, phase: thread.phase, iteration: thread.iteration });
    if (running && (event.type === 'call' || event.type === 'output')) running.isScripts = true;
    if (running && event.type === 'call') running.callee ??= event;
    if (running && event.type === 'leave') thread.runs.pop().end = event;
  });
}

// A stay is a task's time in one queue: from one event's index up to, but not including, another's.
function findStays(events) {
  const stays = [];
  const jobs = new Map();
  const open = new Map();
  const scheduled = new Map();
  const begin = (queue, task, event, to = Infinity) => {
    stays.push({ queue, task, thread: event.thread, from: event.index, to, due: event.t + (task.delay ?? 0) });
    if (task.task) open.set(task.task, stays.at(-1));
  };
  const finish = (id, event) => {
    const stay = open.get(id);
    // A socket or a port can call back many times, so it stays until the last of them.
    if (stay && (stay.to === Infinity || stay.queue === 'outside')) stay.to = event.index;
  };
  for (const event of events) {
    if (event.type === 'schedule') {
      scheduled.set(event.task, event);
      const queue = event.name === 'queueMicrotask' ? 'microtask' : (QUEUE_OF_KIND[event.kind] ?? event.kind);
      if (queue !== 'promises' || !event.builtin)
        begin(queue, event, event, queue === 'outside' ? event.index : Infinity);
    } else if (event.type === 'queued' && event.microtask.name !== 'queueMicrotask') {
      finish(event.microtask.task, event);
      begin('microtask', event.microtask, event, event.microtask.index);
    } else if (event.type === 'rearm') {
      finish(event.task, event);
      begin('timer', event, event);
    } else if (event.type === 'enter' || event.type === 'cancel') {
      finish(event.task, event);
    } else if (event.type === 'submit') {
      const schedule = scheduled.get(event.task) ?? {};
      schedule.goesToPool = true;
      event.stack = schedule.stack;
      open.delete(event.task);
      jobs.set(event.task, { submit: event });
    } else if (event.type === 'job' && jobs.has(event.task)) {
      jobs.get(event.task).done = event;
    }
  }
  return { stays, jobs: [...jobs.values()] };
}

// Whether a learner would want to stop at an event.
function matters(event) {
  switch (event.type) {
    case 'enter':
      return event.isScripts;
    case 'queued':
      return event.microtask.isScripts && event.microtask.task && event.microtask.name !== 'queueMicrotask';
    case 'schedule':
      return !event.goesToPool && !(event.builtin && isDrained(event)) && (event.stack || event.name === 'await');
    case 'poll':
    case 'wake':
      return event.timeout;
    default:
      return ['call', 'cancel', 'submit', 'output', 'frame', 'warning', 'exit'].includes(event.type);
  }
}

export function replay(records) {
  const { sources, end, events: recorded } = separate(records);
  const events = withQueuedEvents(recorded);
  addContext(events);
  const { stays, jobs } = findStays(events);
  const isStep = (event) => event.type !== 'iteration' && event.kind !== 'script' && !event.goesToPool;
  return {
    sources,
    end,
    events,
    stays,
    jobs,
    start: events[0],
    steps: events.filter(matters),
    everyStep: events.filter((event) => matters(event) || isStep(event)),
  };
}
