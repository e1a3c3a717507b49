// The whole run against time: a lane for each loop and pool thread, and for those that wait for them.
import { byId, html } from 'page/dom.js';
import { timeOf } from 'page/state.js';
import { callbackName, count, describePart, duration } from 'page/words.js';

const FRAME = 1_000_000 / 60;
const DEEPEST_ZOOM = 4096;
// Shorter waits are not drawn.
const LEAST_WAIT = 1000;
// Bars that start within so many pixels of each other are drawn as one.
const LEAST_WIDTH = 3;

// Calls add(lane, kind, start, length, describe) for each bar of an event. describe(event) gives its title.
function addBars(event, endTime, add) {
  const lane = event.thread ? `worker ${event.thread}` : 'event loop';
  switch (event.type) {
    case 'enter':
      add(lane, event.kind, event.t, (event.end?.t ?? endTime) - event.t, callbackName);
      if (event.ready && event.t - event.ready >= LEAST_WAIT && event.kind !== 'script') {
        add(`${lane} waits`, 'wait', event.ready, event.t - event.ready, (run) => `${callbackName(run)} is ready`);
      }
      break;
    case 'wake':
      if (event.timeout) add(lane, 'asleep', event.t - event.duration, event.duration, () => 'asleep');
      break;
    case 'job':
      add(`pool ${event.poolThread}`, 'io', event.started, event.duration, ({ name }) => name);
      if (event.wait >= LEAST_WAIT) {
        add('pool waits', 'wait', event.started - event.wait, event.wait, ({ name }) => `${name} waits for a thread`);
      }
      break;
    case 'warning':
    case 'error':
      add('warnings', 'warning', event.t, 0, ({ text }) => text);
      break;
    case 'frame':
      if (event.dropped) {
        const missed = event.dropped * FRAME;
        add('frames', 'warning', event.t - missed, missed, ({ dropped }) => count(dropped, 'dropped frame'));
      }
      add('frames', 'frame', event.t, 0, ({ frame }) => `frame ${frame}`);
  }
}

function lanesOf({ events, knownUntil }, endTime) {
  const lanes = new Map();
  let event;
  const add = (lane, kind, start, length, describe) => {
    if (!lanes.has(lane)) lanes.set(lane, []);
    lanes.get(lane).push({ kind, start, length, describe, event });
  };
  for (event of events) addBars(event, endTime, add);
  if (knownUntil < events.length) {
    const start = events[knownUntil - 1].t;
    add('left out', 'wait', start, endTime - start, () => 'Most events from here on were left out');
  }
  for (const bars of lanes.values()) bars.sort((a, b) => a.start - b.start);
  return [...lanes].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
}

function laneOf({ id, started, response }) {
  let start = started;
  const bars = response.parts.map((part) => {
    const describe = () => describePart(part, response);
    start += part.duration;
    return { kind: `part-${part.kind}`, start: start - part.duration, length: part.duration, describe };
  });
  return [`R${id}`, bars];
}

export class Timeline {
  #run;
  #start;
  #length;
  #zoom = 1;
  #lanes;
  #requestLanes = [];
  #drawn;
  #cursor = html('div', { id: 'cursor' });

  // seek(time) is called for a click.
  constructor(run, seek) {
    this.#run = run;
    this.#start = (run.events.find(({ type }) => type === 'enter') ?? run.start).t;
    this.#length = Math.max(run.events.at(-1).t - this.#start, 1);
    byId('lanes').addEventListener('click', ({ clientX }) => {
      const { left, width } = byId('lanes').getBoundingClientRect();
      seek(this.#start + ((clientX - left) / width) * this.#length);
    });
    byId('timeline').addEventListener('scroll', () => this.#draw());
    addEventListener('resize', () => this.#draw());
  }

  #percent(length) {
    return `${Math.min(Math.max((100 * length) / this.#length, 0), 100)}%`;
  }

  #bar({ kind, start, length, describe, event }, end, others) {
    const style = `left: ${this.#percent(start - this.#start)}; width: ${this.#percent(end - start)}`;
    const title = [describe(event), length && duration(length), others && `and ${others} more`].filter(Boolean);
    return html('div', { class: kind, style, title: title.join(', ') });
  }

  // Only what is in view gets an element, and at most one for every few pixels.
  #lane(bars, from, to, step) {
    const lane = html('div', { class: 'lane' });
    for (let next = 0; next < bars.length && bars[next].start <= to;) {
      const first = next;
      let longest = bars[next];
      let end = longest.start;
      for (; next < bars.length && bars[next].start < bars[first].start + step; next++) {
        if (bars[next].length > longest.length) longest = bars[next];
        end = Math.max(end, bars[next].start + bars[next].length);
      }
      if (end >= from) lane.append(this.#bar(longest, end, next - first - 1));
    }
    return lane;
  }

  #draw() {
    const { scrollLeft, clientWidth } = byId('timeline');
    const view = String([Math.round(scrollLeft / clientWidth), clientWidth, this.#zoom]);
    if (clientWidth === 0 || view === this.#drawn) return;
    this.#drawn = view;
    this.#lanes ??= lanesOf(this.#run, this.#start + this.#length);
    const perPixel = this.#length / (clientWidth * this.#zoom);
    const [from, to] = [-1, 2].map((screens) => this.#start + (scrollLeft + screens * clientWidth) * perPixel);
    const lanes = [...this.#requestLanes, ...this.#lanes];
    byId('lane-names').replaceChildren(...lanes.map(([name]) => html('div', {}, name)));
    const drawn = lanes.map(([, bars]) => this.#lane(bars, from, to, LEAST_WIDTH * perPixel));
    byId('lanes').replaceChildren(...drawn, this.#cursor);
  }

  // Gives a request a lane of its own, and zooms until it fills about half of the view.
  follow(request) {
    if (!request && this.#requestLanes.length === 0) return;
    this.#requestLanes = request?.response?.parts ? [laneOf(request)] : [];
    this.#drawn = undefined;
    this.zoomBy((request?.response ? this.#length / (2 * request.response.duration) : 1) / this.#zoom);
  }

  show(event) {
    const time = Math.max(timeOf(event) - this.#start, 0);
    this.#cursor.style.left = this.#percent(time);
    byId('clock').textContent = `${duration(time)} of ${duration(this.#length)}`;
    this.#centre();
  }

  zoomBy(factor) {
    this.#zoom = Math.min(Math.max(this.#zoom * factor, 1), DEEPEST_ZOOM);
    byId('lanes').style.width = `${100 * this.#zoom}%`;
    this.#centre();
  }

  #centre() {
    const view = byId('timeline');
    const share = parseFloat(this.#cursor.style.left) / 100 || 0;
    view.scrollLeft = (share * this.#zoom - 0.5) * view.clientWidth;
    this.#draw();
  }
}
