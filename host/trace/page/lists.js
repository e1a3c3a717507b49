// The views that list things: requests, warnings, and what a search finds.
import { addressOf } from 'page/address.js';
import { button, byId, faint, html } from 'page/dom.js';
import { narrate } from 'page/narration.js';
import { axisOf, ORDERS, requestDetail, requestRow, sorted } from 'page/requests.js';
import { count, duration, place, requestName, resultOf, troubleText } from 'page/words.js';

const ROWS = 100;

// Fills a list a hundred rows at a time. rowsOf takes the items that are to be shown.
function fill(list, items, rowsOf, shown = ROWS) {
  list.replaceChildren(...rowsOf(items.slice(0, shown)));
  if (items.length > shown) {
    const rest = (items.length - shown).toLocaleString('en');
    list.append(button(`Show more of the other ${rest}`, () => fill(list, items, rowsOf, shown + ROWS)));
  }
}

function fillWithRequests(list, requests) {
  const order = byId('order').value;
  fill(list, sorted(requests, order), (shown) => {
    const axis = axisOf(shown, order === 'In order of time');
    return shown.map((request) => requestRow(request, axis));
  });
}

function eventRow(run, event, text) {
  return html(
    'a',
    { class: `event-row ${event.type}`, href: addressOf(run, event) },
    html('span', { class: 'number' }, duration(event.t)),
    html('span', {}, text),
    html('small', {}, place(event.busy ?? event.origin ?? event.at)),
  );
}

export function prepareLists(run) {
  byId('order').append(...Object.keys(ORDERS).map((order) => html('option', {}, order)));
  byId('order').addEventListener('change', () => fillWithRequests(byId('request-list'), [...run.requests.values()]));
}

export function showRequests(run, chosen) {
  if (!byId('request-list').hasChildNodes()) fillWithRequests(byId('request-list'), [...run.requests.values()]);
  byId('request-detail').hidden = !chosen;
  if (chosen) byId('request-detail').replaceChildren(...requestDetail(run, chosen));
  if (chosen) scrollTo(0, 0);
}

export function showWarnings(run) {
  fill(byId('warning-list'), run.troubles, (shown) => shown.map((event) => eventRow(run, event, troubleText(event))));
}

function wordsOf({ name, fn, text, at, origin, type }) {
  const sites = [at, origin].map((site) => (site ? `${site.file}:${site.line} ${site.fn ?? ''}` : ''));
  return [type === 'post' ? 'postMessage' : name, fn, text, ...sites].join(' ').toLowerCase();
}

// Finds what has every word of the query.
export function showSearch(run, query) {
  const wanted = query.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (text) => wanted.every((word) => text.includes(word));
  const requests = [...run.requests.values()].filter((request) =>
    matches(`${requestName(request)} ${resultOf(request.response)}`.toLowerCase()),
  );
  // Events share their words, so each shape is searched once.
  const verdicts = new Map();
  const isFound = ({ shape }) => verdicts.get(shape) ?? verdicts.set(shape, matches(wordsOf(shape))).get(shape);
  const numbered = /^#?\d+$/.test(query) && run.callbacks[Number(query.replace('#', ''))];
  const steps = run.steps.filter((step) => step.type !== 'request' && step.type !== 'response' && isFound(step));
  const events = numbered ? [numbered, ...steps] : steps;

  byId('found').textContent = `${count(requests.length, 'request')} and ${count(events.length, 'step')}`;
  fillWithRequests(byId('found-requests'), requests);
  fill(byId('found-steps'), events, (shown) => shown.map((event) => eventRow(run, event, narrate(run, event)[0])));
  if (run.end.leftOut > 0) byId('found-steps').append(faint('Events that the page left out were not searched.'));
}
