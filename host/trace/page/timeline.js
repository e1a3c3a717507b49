// The whole run against time: a lane for each loop and each pool thread.
import { byId, html } from 'page/dom.js';
import { count, duration, label } from 'page/words.js';

const FRAME = 1_000_000 / 60;
const DEEPEST_ZOOM = 1024;

// Each bar is [lane, class, start, length, title].
function barsOf(event, endTime) {
  const lane = event.thread ? `worker ${event.thread}` : 'event loop';
  switch (event.type) {
    case 'enter':
      return [[lane, event.kind, event.t, (event.end?.t ?? endTime) - event.t, `#${event.run} ${label(event)}`]];
    case 'wake':
      return event.timeout ? [[lane, 'asleep', event.t - event.duration, event.duration, 'asleep']] : [];
    case 'job':
      return [[`pool ${event.poolThread}`, 'io', event.started, event.duration, event.name]];
    case 'warning':
      return [['warnings', 'warning', event.t, 0, event.text]];
    case 'frame': {
      const missed = (event.dropped ?? 0) * FRAME;
      const dropped = missed
        ? [['frames', 'warning', event.t - missed, missed, count(event.dropped, 'dropped frame')]]
        : [];
      return [...dropped, ['frames', 'frame', event.t, 0, `frame ${event.frame}`]];
    }
    default:
      return [];
  }
}

export class Timeline {
  #start;
  #length;
  #zoom = 1;
  #cursor = html('div', { id: 'cursor' });

  // seek(time) is called for a click.
  constructor({ events, end }, seek) {
    // What follows a gap in the events would squeeze the rest into a corner.
    const endTime = events.findLast(({ type }) => !end.leftOut || (type !== 'warning' && type !== 'exit')).t;
    this.#start = (events.find(({ type }) => type === 'enter') ?? events[0]).t;
    this.#length = Math.max(endTime - this.#start, 1);

    const bars = events.flatMap((event) => barsOf(event, endTime));
    const lanes = [...Map.groupBy(bars, ([lane]) => lane)].sort(([a], [b]) =>
      a.localeCompare(b, 'en', { numeric: true }),
    );
    byId('lane-names').append(...lanes.map(([name]) => html('div', {}, name)));
    byId('lanes').append(
      ...lanes.map(([, own]) => html('div', { class: 'lane' }, ...own.map((bar) => this.#bar(bar)))),
      this.#cursor,
    );
    byId('lanes').addEventListener('click', ({ clientX }) => {
      const { left, width } = byId('lanes').getBoundingClientRect();
      seek(this.#start + ((clientX - left) / width) * this.#length);
    });
  }

  #percent(length) {
    return `${Math.min(Math.max((100 * length) / this.#length, 0), 100)}%`;
  }

  #bar([, kind, start, length = 0, title]) {
    const style = `left: ${this.#percent(start - this.#start)}; width: ${this.#percent(length)}`;
    return html('div', { class: kind, style, title: length ? `${title}, ${duration(length)}` : title });
  }

  show(event) {
    this.#cursor.style.left = this.#percent(event.t - this.#start);
    byId('clock').textContent = `${duration(Math.max(event.t - this.#start, 0))} of ${duration(this.#length)}`;
    this.#follow();
  }

  zoomBy(factor) {
    this.#zoom = Math.min(Math.max(this.#zoom * factor, 1), DEEPEST_ZOOM);
    byId('lanes').style.width = `${100 * this.#zoom}%`;
    this.#follow();
  }

  #follow() {
    const view = byId('timeline');
    view.scrollLeft = this.#cursor.offsetLeft - view.clientWidth / 2;
  }
}
