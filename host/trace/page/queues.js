// What waits in each of the loop's queues, and what the thread pool is doing.
import { byId, chip, faint, html } from 'page/dom.js';
import { isDrained } from 'page/replay.js';
import { duration, label, place } from 'page/words.js';

const TASKS_SHOWN = 5;

// Each is [queue, colour, title, when it runs].
const MICROTASKS = ['microtask', 'microtask', 'Microtasks', 'after each callback'];
const PROMISES = ['promises', '', 'Waiting for a promise', 'not queued yet'];
const OUTSIDE = ['outside', 'io', 'I/O and messages', 'poll phase, when ready'];
const NODE_QUEUES = [
  ['tick', 'tick', 'Ticks', 'first, after each callback'],
  MICROTASKS,
  ['timer', 'timer', 'Timers', 'timers phase, when due'],
  OUTSIDE,
  ['immediate', 'immediate', 'Immediates', 'check phase'],
  ['close', 'close', 'Closing', 'close phase'],
  PROMISES,
];
const BROWSER_QUEUES = [
  MICROTASKS,
  ['task', 'task', 'Posted tasks', 'one a turn, by priority'],
  ['timer', 'timer', 'Timers', 'each a task, when due'],
  ['outside', 'io', 'I/O and messages', 'each a task, when ready'],
  ['frame', 'frame', 'Animation callbacks', 'next frame'],
  ['idle', '', 'Idle callbacks', 'when nothing else waits'],
  PROMISES,
];

// Shows the first few of [classes, text, note], with each run of equal ones as one.
function chipsFor(items) {
  const runs = [];
  for (const item of items) {
    if (String(runs.at(-1)?.item) === String(item)) runs.at(-1).length++;
    else runs.push({ item, length: 1 });
  }
  const more = runs.slice(TASKS_SHOWN).reduce((sum, { length }) => sum + length, 0);
  const chips = runs
    .slice(0, TASKS_SHOWN)
    .map(({ item: [classes, text, note], length }) => chip(classes, length > 1 ? `${length} × ${text}` : text, note));
  return more > 0 ? [...chips, faint(`and ${more} more`)] : chips;
}

function describeStay({ task, from, due, queue }, event) {
  const isRuntimes = isDrained(task) && task.builtin && !task.isScripts;
  const wait = queue !== 'timer' ? '' : due > event.t ? `in ${duration(due - event.t)} · ` : 'due · ';
  const classes = [isRuntimes && 'builtin', from === event.index && 'fresh'].filter(Boolean).join(' ');
  return [classes, label(task), isRuntimes ? "the runtime's own" : wait + place(task.at)];
}

export function showQueues({ stays, jobs, start }, event) {
  const present = stays.filter(
    ({ thread, from, to }) => thread === event.thread && from <= event.index && event.index < to,
  );
  const finishedJobs = jobs
    .filter((job) => job.submit.thread === event.thread && stageOf(job, event) === 'finished')
    .map(({ done }) => ({ queue: 'outside', task: done }));
  const byQueue = Map.groupBy([...finishedJobs, ...present], (stay) => stay.queue);
  byQueue.get('timer')?.sort((a, b) => a.due - b.due);
  byId('queues').replaceChildren(
    ...(start.browser ? BROWSER_QUEUES : NODE_QUEUES).map(([queue, colour, title, when]) =>
      html(
        'div',
        { class: `queue ${colour}`, id: `queue-${queue}` },
        html('h3', {}, title, html('span', {}, when)),
        ...chipsFor((byQueue.get(queue) ?? []).map((stay) => describeStay(stay, event))),
      ),
    ),
  );
}

// Pool threads run alongside the events, so a job's stage goes by the clock.
function stageOf({ submit, done }, event) {
  if (event.index < submit.index || event.index > done?.index) return 'absent';
  if (!done) return 'unknown';
  if (event.t < done.started) return 'waiting';
  return event.t < done.started + (done.duration ?? 0) ? 'running' : 'finished';
}

export function showPool({ jobs }, event) {
  if (jobs.length === 0) return byId('pool').replaceChildren(faint('This run gives the pool no work.'));
  const { running = [], waiting = [], unknown = [] } = Object.groupBy(jobs, (job) => stageOf(job, event));
  const describe = ({ submit }) => [submit === event ? 'io fresh' : 'io', submit.name, place(submit.at)];
  const row = (title, ...content) => html('div', { class: 'pool-row' }, title, html('div', {}, ...content));
  const threads = Array.from({ length: jobs[0].submit.poolSize }, (_, n) => {
    const job = running.find(({ done }) => done.poolThread === n + 1);
    return row(`thread ${n + 1}`, job ? chip(...describe(job)) : faint('free'));
  });
  byId('pool').replaceChildren(...threads, row('waiting', ...chipsFor(waiting.map(describe))));
  if (unknown.length > 0) byId('pool').append(row('unfinished', ...chipsFor(unknown.map(describe))));
}
