// Ties the panels to the controls. The address ends in #N for step N, so that a step can be linked to.
import { showConsole, showSource, showStack } from 'page/code.js';
import { byId } from 'page/dom.js';
import { narrate } from 'page/narration.js';
import { showPool, showQueues } from 'page/queues.js';
import { replay } from 'page/replay.js';
import { Timeline } from 'page/timeline.js';
import { showWheel } from 'page/wheel.js';
import { count } from 'page/words.js';

const PLAY_INTERVAL = 1200;

const run = replay(JSON.parse(byId('records').textContent));
const timeline = new Timeline(run, (time) => goTo(steps.findLastIndex((step) => step.t <= time)));
let steps = run.steps;
let position = 0;
let player;

function kindOf(event) {
  if (event.type === 'warning' || event.dropped) return 'warning';
  return event.kind ?? event.microtask?.kind ?? event.running?.kind ?? event.phase;
}

function goTo(wanted) {
  position = Math.max(Math.min(wanted, steps.length - 1), 0);
  const event = steps[position];
  const isLast = position === steps.length - 1;
  const [what, why] = narrate(event, run.start.browser);
  byId('what').textContent = (event.thread ? `Worker ${event.thread}: ` : '') + what;
  byId('why').textContent = why;
  byId('narration').className = kindOf(event);
  byId('position').textContent = `step ${position + 1} of ${steps.length}`;
  Object.assign(byId('slider'), { max: steps.length - 1, value: position });
  byId('first').disabled = byId('back').disabled = position === 0;
  byId('next').disabled = byId('last').disabled = isLast;
  showSource(run, event, kindOf(event));
  showStack(event);
  showConsole(run, event);
  showWheel(run, event);
  showQueues(run, event);
  showPool(run, event);
  timeline.show(event);
  if (isLast && player) togglePlay();
  if (steps === run.steps) history.replaceState(null, '', `#${position + 1}`);
}

function togglePlay() {
  if (!player && position === steps.length - 1) goTo(0);
  player = player ? clearInterval(player) : setInterval(() => goTo(position + 1), PLAY_INTERVAL);
  byId('play').textContent = player ? 'Pause' : 'Play';
}

function chooseSteps() {
  const { index } = steps[position];
  steps = byId('everything').checked ? run.everyStep : run.steps;
  goTo(steps.findLastIndex((step) => step.index <= index));
}

function toggleTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

// Each is [the control's id, its key, its action].
const CONTROLS = [
  ['first', 'Home', () => goTo(0)],
  ['back', 'ArrowLeft', () => goTo(position - 1)],
  ['next', 'ArrowRight', () => goTo(position + 1)],
  ['last', 'End', () => goTo(Infinity)],
  ['play', ' ', togglePlay],
  ['everything', 'a', chooseSteps],
  ['theme', 't', toggleTheme],
  ['zoom-in', '+', () => timeline.zoomBy(2)],
  ['zoom-out', '-', () => timeline.zoomBy(0.5)],
];

for (const [id, , action] of CONTROLS) byId(id).addEventListener('click', action);
byId('slider').addEventListener('input', ({ target }) => goTo(target.valueAsNumber));
addEventListener('keydown', (event) => {
  const [id] = CONTROLS.find(([, key]) => key === event.key) ?? [];
  // Space belongs to a control that has the focus.
  const isTaken = event.key === ' ' && event.target.matches?.('button, [type=checkbox]');
  if (!id || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  byId(id).click();
});

byId('script').textContent = `${run.start.browser ? '--browser ' : ''}${run.start.file ?? ''}`;
document.title = `${run.start.file ?? 'script'} · minijs trace`;
if (run.end.leftOut > 0) {
  byId('left-out').hidden = false;
  byId('left-out').textContent =
    `A page holds ${count(run.end.limit, 'event')}, so ${count(run.end.leftOut, 'later event')} were left out. ` +
    'A .jsonl, .json or .txt trace has no limit.';
}
goTo(Number(location.hash.slice(1)) - 1 || 0);
