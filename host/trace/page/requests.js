// The list of requests with their waterfall, and one request's critical path.
import { addressOf, linked } from 'page/address.js';
import { faint, html } from 'page/dom.js';
import { describePart, duration, requestName, resultOf, totalsOf } from 'page/words.js';

const timeIn = (kinds) => (request) =>
  (request.response?.parts ?? []).reduce((sum, part) => sum + (kinds.includes(part.kind) ? part.duration : 0), 0);

const timeOf = ({ response }) => response?.duration ?? 0;

// Each gives the number by which the list descends.
export const ORDERS = {
  Slowest: timeOf,
  'In order of time': ({ started }) => -started,
  'Most JavaScript': timeIn(['js']),
  'Most pool': timeIn(['queue', 'pool']),
  'Most waiting for the loop': timeIn(['loop']),
};

export function sorted(requests, order) {
  const keyed = requests.map((request) => [ORDERS[order](request), request]);
  return keyed.sort(([a], [b]) => b - a).map(([, request]) => request);
}

function bar(part, response, start, { from, length }) {
  const style = `left: ${(100 * (start - from)) / length}%; width: ${(100 * part.duration) / length}%`;
  const title = `${duration(part.duration)} ${describePart(part, response)}`;
  return html('div', { class: `part-${part.kind}`, style, title });
}

// Yields [part, its start].
function* placedParts({ started, response }) {
  for (const part of response?.parts ?? []) {
    yield [part, started];
    started += part.duration;
  }
}

// axis is the stretch of time that the bars' width stands for. Without a start, each request begins at the left.
export function requestRow(request, axis) {
  const { response } = request;
  const span = { from: axis.from ?? request.started, length: axis.length };
  const [[cause, time] = []] = response ? totalsOf(response) : [];
  const isBad = !response || response.status >= 500 || ['aborted', 'failed', 'unfinished'].includes(response.text);
  return html(
    'a',
    { class: 'request-row', href: `#r${request.id}` },
    html('span', { class: 'name', title: requestName(request) }, requestName(request)),
    html('span', { class: isBad ? 'bad' : '' }, resultOf(response)),
    html('span', { class: 'number' }, response ? duration(response.duration) : ''),
    html(
      'div',
      { class: 'bars' },
      ...Array.from(placedParts(request), ([part, start]) => bar(part, response, start, span)),
    ),
    html('small', { title: cause ?? '' }, cause ? `${duration(time)} ${cause}` : ''),
  );
}

// In order of time, requests share one axis.
export function axisOf(requests, isShared) {
  const from = isShared ? Math.min(...requests.map(({ started }) => started)) : undefined;
  const ends = requests.map((request) => timeOf(request) + (isShared ? request.started - from : 0));
  return { from, length: Math.max(...ends, 1) };
}

function pathOf(run, request) {
  const { response } = request;
  const axis = { from: request.started, length: Math.max(response.duration, 1) };
  // Slivers between the parts that matter would bury them.
  const placed = [...placedParts(request)];
  const shown = placed.filter(([part]) => part.duration >= response.duration / 200);
  const rest = response.duration - shown.reduce((sum, [part]) => sum + part.duration, 0);
  const rows = shown.map(([part, start]) =>
    html(
      'div',
      { class: 'part-row' },
      html('span', { class: 'number' }, duration(part.duration)),
      html('span', {}, ...linked(run, describePart(part, response) + (part.summed ? ' (several, added up)' : ''))),
      html('div', { class: 'bars' }, bar(part, response, start, axis)),
    ),
  );
  return shown.length < placed.length ? [...rows, faint(`and ${duration(rest)} in shorter parts`)] : rows;
}

const MOST_MADE = 50;

export function requestDetail(run, request) {
  const { response, within, made } = request;
  const result = response ? `${resultOf(response)} in ${duration(response.duration)}` : resultOf(response);
  const note = (text) => html('p', {}, ...linked(run, text));
  const own = run.troubles.filter((trouble) => trouble.request === request.id);
  return [
    html(
      'h2',
      {},
      `${requestName(request)} → ${result}`,
      html('a', { class: 'action', href: addressOf(run, request.first, request) }, 'Follow this request'),
    ),
    ...(within ? [note(`It was made for ${requestName(within)}.`)] : []),
    ...(run.end.cut?.includes(request.id) ? [note('It had too many events for the page to keep them all.')] : []),
    ...(response ? pathOf(run, request) : [note('The page does not hold its end.')]),
    ...own.map((trouble) =>
      html('p', {}, html('a', { class: 'bad', href: addressOf(run, trouble) }, trouble.text ?? '')),
    ),
    ...made.slice(0, MOST_MADE).map((inner) => requestRow(inner, axisOf([request, ...made.slice(0, MOST_MADE)], true))),
  ];
}
