// The loop's phases as a ring of arrows, with what is running at its hub.
import { byId, svg } from 'page/dom.js';

const NODE_PHASES = ['timers', 'pending', 'idle, prepare', 'poll', 'check', 'close'];
const BROWSER_PHASES = ['task', 'render', 'idle', 'poll'];
const [INNER, MIDDLE, OUTER] = [78, 112, 146];
// In radians.
const [GAP, TIP] = [0.02, 0.13];

const pointAt = (radius, angle) => [radius * Math.sin(angle), -radius * Math.cos(angle)];

function arrow(from, to) {
  return [
    `M ${pointAt(OUTER, from)} A ${OUTER} ${OUTER} 0 0 1 ${pointAt(OUTER, to)} L ${pointAt(MIDDLE, to + TIP)}`,
    `L ${pointAt(INNER, to)} A ${INNER} ${INNER} 0 0 0 ${pointAt(INNER, from)} L ${pointAt(MIDDLE, from + TIP)} Z`,
  ].join(' ');
}

function segment(name, position, all, phase) {
  const width = (2 * Math.PI) / all.length;
  const centre = position * width;
  const [x, y] = pointAt(MIDDLE, centre);
  const words = name.split(' ');
  return svg(
    'g',
    { class: `${name} ${name.includes(phase) ? 'current' : ''}` },
    svg('path', { d: arrow(centre - width / 2 - TIP / 2 + GAP, centre + width / 2 - TIP / 2 - GAP) }),
    ...words.map((word, n) => svg('text', { x, y: y + 15 * (n - (words.length - 1) / 2) }, word)),
  );
}

function activity({ running, type, timeout }) {
  if (running) return { tick: 'ticks', microtask: 'microtasks', script: 'script' }[running.kind] ?? 'callback';
  if (type === 'exit') return 'finished';
  return type === 'poll' && timeout ? 'asleep' : 'turning';
}

export function showWheel({ start }, event, state) {
  const phases = start.browser ? BROWSER_PHASES : NODE_PHASES;
  const turn = !state ? '' : event.phase === 'main' ? 'outside the loop' : `iteration ${event.iteration}`;
  // Past the page's limit, only a callback says which phase it is in.
  const phase = state || event.running ? event.phase : 'unknown';
  byId('thread').textContent = event.thread ? `of worker ${event.thread}` : '';
  byId('wheel').replaceChildren(
    ...phases.map((name, position) => segment(name, position, phases, phase)),
    svg('text', { class: `hub ${event.running?.kind ?? ''}`, y: -9 }, activity(event)),
    svg('text', { class: 'faint', y: 13 }, turn),
  );
}
