// Checks each sentence of a page's explanations against the order in which callbacks then ran.
// It prints the false ones, those that it has no check for, and the checks that no page needed.
import { readFileSync } from 'node:fs';
import { narrate } from 'page/narration.js';
import { replay } from 'page/replay.js';
import { stateAt } from 'page/state.js';
import { label } from 'page/words.js';

const isKind = (wanted) => (callback) => callback.kind === wanted;
const [isTick, isMicrotask] = ['tick', 'microtask'].map(isKind);

// What really happened around an event.
function factsOf({ events, schedules }, event) {
  const callbacks = events.filter(({ type }) => type === 'enter');
  const later = callbacks.filter(({ index }) => index > event.index);
  const own = event.type === 'queued' ? event.end : later.find(({ task }) => task && task === event.task);
  const schedule = schedules[event.task];
  const firstOther = later.findIndex((callback) => !isMicrotask(callback));
  return {
    event,
    events,
    callbacks,
    later,
    own,
    // Then what was waiting never ran.
    hasDied: events.at(-1).summary.status !== 0,
    schedule,
    untilOwn: own ? later.slice(0, later.indexOf(own)) : [],
    sinceSchedule: callbacks.filter(({ index }) => index > schedule?.index && index < event.index),
    restOfDrain: firstOther < 0 ? later : later.slice(0, firstOther),
    // Ticks that were queued before the event, and ran after it.
    waitingTicks: later.filter((callback) => isTick(callback) && schedules[callback.task].index < event.index),
  };
}

const noMicrotaskIsLeft = ({ later }) => !later.find(isTick)?.microtasks;
const queuerOf = ({ event, schedule }) => (event.type === 'schedule' || isMicrotask(event) ? event : schedule).running;
const phasesUntilOwn = ({ events, event, own }) =>
  events.slice(event.index, own?.index).filter(({ type, phase }) => type === 'phase' && phase === 'check').length;

// Each is [a sentence, whether it is true].
const CLAIMS = [
  [/^The microtask drain finishes first: ticks wait until no microtask is left/, (f) => isMicrotask(f.event.running) && noMicrotaskIsLeft(f)],
  [/^It runs before any further microtask(?:, behind (\d+) tick)?/, (f, n = 0) => !f.own || (!f.untilOwn.some(isMicrotask) && f.untilOwn.filter(isTick).length === +n)],
  [/^It runs in the drain that is under way, before any further tick/, (f) => f.untilOwn.every(isMicrotask)],
  [/^It waits for the running code, for all ticks, and for the microtasks ahead/, (f) => !f.own || f.waitingTicks.every(({ index }) => index < f.own.index)],
  [/^It is the oldest tick/, (f) => f.waitingTicks.every(({ task }) => task > f.event.task)],
  [/^It goes ahead of (\d+) waiting microtask/, (f, n) => f.event.microtasks === +n],
  [/^It was queued from inside a microtask, so the microtask drain finished first(?:: (\d+) microtask)?/, (f, n = 0) => isMicrotask(f.schedule.running) && f.sinceSchedule.filter(isMicrotask).length === +n],
  [/^#(\d+) threw, which put it off/, (f, n) => f.callbacks.find(({ run }) => run === +n).end.threw],
  [/^The microtask drain finishes first, so it goes ahead of (\d+) waiting tick/, (f, n) => f.waitingTicks.length === +n || f.hasDied],
  [/^It is the oldest microtask, and that queue is emptied before the loop goes on/, (f) => f.waitingTicks.length === 0 && (f.restOfDrain.length >= f.event.microtasks || f.hasDied)],
  [/^An ES module's top level runs as a microtask/, (f) => queuerOf(f).name === 'import'],
  [/^A microtask is next/, (f) => isMicrotask(f.later[0])],
  [/^A tick is next/, (f) => isTick(f.later[0])],
  [/^No tick or microtask is waiting/, (f) => f.waitingTicks.length === 0 && f.event.microtasks === 0],
  [/^It runs in the next check phase/, (f) => !f.own || (f.own.phase === 'check' && phasesUntilOwn(f) === 1)],
  [/^This check phase has taken its immediates already, so it waits for the next turn/, (f) => !f.own || phasesUntilOwn(f) === 1],
  [/^It runs in a timers phase once its delay has passed/, (f) => !f.own || (f.own.phase === 'timers' && f.own.t - f.event.t > f.event.delay - 1000)],
  [/^It runs in this very check phase, because a throw/, (f) => phasesUntilOwn(f) === 0 && f.events.slice(0, f.own.index).some(({ threw }) => threw)],
  [/^Node raises a delay of 0, or none, to 1 ms/, (f) => f.event.delay === 1000],
  [/^The loop is in its (timers|check) phase/, (f, phase) => f.event.shape.phase === phase],
  [/^Poll found that it is ready|^Its callback runs in poll/, (f) => (f.event.type === 'enter' ? f.event : f.own)?.shape.phase === 'poll' || f.hasDied],
  [/^Its promise was resolved by #(\d+)/, (f, n) => +n >= f.schedule.run && +n < f.event.run],
  [/^It has no handler for the way in which its promise settled/, (f) => !f.own],
  [/until the next timer, (.*), is due/, (f, name) => f.events.slice(0, f.event.index).some((other) => other.kind === 'timer' && label(other) === name)],
  [/^All of it runs before any of its callbacks can/, (f) => !(f.later[0]?.index < f.event.end.index)],
];

// These say what was recorded, or state a rule that no single run can break.
const PLAIN_FACTS = new RegExp(
  `^(${[
    'Scheduled |Takes |Inside |From |The callbacks that led|It waited |It has to wait|It was woken|It ended because|\\d+ callback',
    'Its delay is|It has been ready|It has no time limit|It may sleep|No listed timer|The loop has other work|One of \\d+ thread',
    'Its promise has settled|It becomes a microtask once|The rest of it becomes|Listeners run at once|The runtime tells|Its listeners run',
    'In CommonJS it does not|Queued from the top level of a CommonJS|The script goes on|The loop will notice',
  ].join('|')})`,
);

const unused = new Set(CLAIMS);
for (const file of process.argv.slice(2)) {
  const [, records] = /type="application\/json">([^<]*)</.exec(readFileSync(file, 'utf8'));
  const run = replay(JSON.parse(records));
  for (const event of run.everyStep.filter(({ type }) => type !== 'phase')) {
    const [what, why] = narrate(run, event, stateAt(run, event));
    for (const sentence of why.split(/(?<=\.) /).filter(Boolean)) {
      const claim = CLAIMS.find(([pattern]) => pattern.test(sentence));
      unused.delete(claim);
      if (!claim && !PLAIN_FACTS.test(sentence)) console.log(`${file}: no check for "${sentence}"`);
      if (claim && !claim[1](factsOf(run, event), ...claim[0].exec(sentence).slice(1))) {
        console.log(`${file}#e${event.index}: after "${what}", "${sentence}" is false`);
      }
    }
  }
}
for (const [pattern] of unused) console.log(`no page said ${pattern}`);
