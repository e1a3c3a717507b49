// What the queues, the pool and the stack hold at an event. The panels and the narration both go by this.

// A sleep is shown at its middle, by when the pool has taken up its jobs.
export const timeOf = ({ type, t, end, timeout }) => (type === 'poll' && timeout && end ? (t + end.t) / 2 : t);

// Pool threads run alongside the events, so a job's stage goes by the clock.
function stageOf(submit, event) {
  const done = submit.end;
  if (!done) return 'unknown';
  if (timeOf(event) < done.started) return 'waiting';
  return timeOf(event) < done.started + done.duration ? 'running' : 'finished';
}

// Those that went on to run take their places in that order. The others stay where they are.
function inRunningOrder(stays) {
  const ran = stays.filter((stay) => stay.ran).sort((a, b) => b.ran.index - a.ran.index);
  return stays.map((stay) => (stay.ran ? ran.pop() : stay));
}

// Returns undefined where the page has left out too much to know.
export function stateAt({ stays, jobs, knownUntil }, event) {
  const { index, thread } = event;
  if (index >= knownUntil) return undefined;
  const inPool = jobs.filter((submit) => submit.index <= index && !(index > submit.end?.index));
  const pool = { running: [], waiting: [], finished: [], unknown: [] };
  for (const submit of inPool) pool[stageOf(submit, event)].push(submit);

  const present = stays.filter((stay) => stay.from <= index && index < stay.to && stay.thread === thread);
  const finished = pool.finished.filter((job) => job.thread === thread).map((task) => ({ queue: 'outside', task }));
  const queues = Map.groupBy([...finished, ...present], (stay) => stay.queue);
  queues.get('timer')?.sort((a, b) => a.due - b.due);
  for (const name of ['timer', 'task']) queues.set(name, inRunningOrder(queues.get(name) ?? []));
  return { pool, queue: (name) => queues.get(name) ?? [] };
}

// The nearest event of the same callback that has a stack. direction is 1 or -1.
function nearestStack({ events }, event, direction) {
  for (let index = event.index + direction; index >= 0 && index < events.length; index += direction) {
    const other = events[index];
    if (other.thread !== event.thread) continue;
    if (other.running !== event.running) break;
    if (other.type !== 'queued' && (other.stack || other.type === 'call' || other.name === 'await')) return other;
  }
  return undefined;
}

// The outer frames that two stacks share.
function sharedFrames(first, second) {
  let shared = 0;
  const isSame = (a, b) => a && b && a.fn === b.fn && a.file === b.file;
  while (isSame(first.at(-1 - shared), second.at(-1 - shared))) shared++;
  return first.slice(first.length - shared);
}

// A microtask joins its queue between two events. What was on the stack at both of them was there all along.
function stackBetween(run, event) {
  const before = nearestStack(run, event, -1);
  const after = nearestStack(run, event, 1);
  const [earlier, later] = [before, after].map((other) => other && stackAt(run, other));
  if (before && before.task && before.task === event.end?.task) return earlier;
  return earlier && later ? sharedFrames(earlier, later) : (earlier ?? later ?? []).slice(-1);
}

export function stackAt(run, event) {
  if (event.type === 'submit') return run.schedules[event.task]?.stack ?? [];
  if (event.stack) return event.stack;
  // A function that is about to be called, or that has just paused, is not on the recorded stack.
  if (event.type === 'call' || (event.name === 'await' && event.type !== 'cancel')) return event.at ? [event.at] : [];
  return event.running && ['queued', 'cancel', 'rearm'].includes(event.type) ? stackBetween(run, event) : [];
}
