// The end of the page's address says what it shows, so that anything can be linked to:
//   #12 callback 12    #e40 event 40    #w2 the second warning    #r7 request 7    #r7/12 following it, at callback 12
//   #requests, #warnings the lists
import { html } from 'page/dom.js';

function eventAt(run, step) {
  const [, kind, number] = /^([ew]?)(\d+)$/.exec(step) ?? [];
  return number && { '': run.callbacks[+number], e: run.events[+number], w: run.troubles[number - 1] }[kind];
}

// Returns { view, event, request }, or undefined if the page has no such place.
export function parseAddress(run, hash) {
  if (hash === '#requests' || hash === '#warnings') return { view: hash.slice(1) };
  const [, id, step] = /^#(?:r(\d+)(?:\/|$))?(.*)$/i.exec(hash) ?? [];
  const request = run.requests.get(Number(id));
  if (id && !request) return undefined;
  if (request && !step) return { view: 'requests', request };
  const event = eventAt(run, step);
  return event && { view: 'steps', event, request };
}

export function addressOf(run, event, followed) {
  const trouble = run.troubles.indexOf(event);
  const step = event.type === 'enter' ? event.run : trouble >= 0 ? `w${trouble + 1}` : `e${event.index}`;
  return followed ? `#r${followed.id}/${step}` : `#${step}`;
}

let retry;

// Browsers refuse an address that changes too often, as it does while a key is held. The last one must stick.
export function showAddress(hash) {
  clearTimeout(retry);
  try {
    history.replaceState(null, '', hash);
  } catch {
    // The retry below sees that it was refused.
  }
  if (location.hash !== hash) retry = setTimeout(showAddress, 1000, hash);
}

addEventListener('hashchange', () => clearTimeout(retry));

// Makes a link of each #N and RN in a text, if the page has that callback or request.
export function linked(run, text) {
  return text.split(/(?<=^|[\s(])(#\d+|R\d+)\b/).map((piece, position) => {
    const href = piece.startsWith('R') ? `#r${piece.slice(1)}` : piece;
    return position % 2 && parseAddress(run, href) ? html('a', { href }, piece) : piece;
  });
}
