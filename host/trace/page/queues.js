// What waits in each of the loop's queues, and what the thread pool is doing.
import { byId, chip, faint, html } from 'page/dom.js';
import { isDrained } from 'page/replay.js';
import { timeOf } from 'page/state.js';
import { duration, label, place } from 'page/words.js';

const TASKS_SHOWN = 5;
const MOST_THREADS = 1024;
const UNKNOWN = 'Not known: the page has left out events before this one.';

// Each is [queue, colour, title, when it runs].
const MICROTASKS = ['microtask', 'microtask', 'Microtasks', 'all of them, once they start'];
const PROMISES = ['promises', '', 'Waiting for a promise', 'not queued yet'];
const OUTSIDE = ['outside', 'io', 'I/O and messages', 'poll phase, when ready'];
const NODE_QUEUES = [
  ['tick', 'tick', 'Ticks', 'after each callback, and after a microtask drain'],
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
    if (runs.at(-1)?.item.every((field, n) => field === item[n])) runs.at(-1).length++;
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
  const left = due - timeOf(event);
  const wait = queue !== 'timer' ? '' : left > 0 ? `in ${duration(left)} · ` : 'due · ';
  const classes = [isRuntimes && 'builtin', from === event.index && 'fresh'].filter(Boolean).join(' ');
  return [classes, label(task), isRuntimes ? "the runtime's own" : wait + place(task.origin ?? task.at)];
}

export function showQueues({ start }, event, state) {
  if (!state) return byId('queues').replaceChildren(faint(UNKNOWN));
  byId('queues').replaceChildren(
    ...(start.browser ? BROWSER_QUEUES : NODE_QUEUES).map(([queue, colour, title, when]) =>
      html(
        'div',
        { class: `queue ${colour}`, id: `queue-${queue}` },
        html('h3', {}, title, html('span', {}, when)),
        ...chipsFor(state.queue(queue).map((stay) => describeStay(stay, event))),
      ),
    ),
  );
}

export function showPool({ jobs }, event, state) {
  if (!state) return byId('pool').replaceChildren(faint(UNKNOWN));
  if (jobs.length === 0) return byId('pool').replaceChildren(faint('The pool gets no work.'));
  const { running, waiting, unknown } = state.pool;
  const describe = (submit) => [submit === event ? 'io fresh' : 'io', submit.name, place(submit.origin ?? submit.at)];
  const row = (title, ...content) => html('div', { class: 'pool-row' }, title, html('div', {}, ...content));
  const threads = Array.from({ length: Math.min(jobs[0].poolSize, MOST_THREADS) }, (_, n) => {
    const job = running.find(({ end }) => end.poolThread === n + 1);
    return row(`thread ${n + 1}`, job ? chip(...describe(job)) : faint(unknown.length > 0 ? 'not known' : 'free'));
  });
  byId('pool').replaceChildren(...threads, row('waiting', ...chipsFor(waiting.map(describe))));
  if (unknown.length > 0) byId('pool').append(row('unfinished', ...chipsFor(unknown.map(describe))));
}
