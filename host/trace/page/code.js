// The panels of the script's call stack and its output.
import { linked } from 'page/address.js';
import { byId, chip, faint, html } from 'page/dom.js';
import { showSite } from 'page/source.js';
import { stackAt } from 'page/state.js';
import { callbackName, place, requestName, troubleText, withoutColours } from 'page/words.js';

const CONSOLE_ENTRIES = 300;

function frameChip(run, site) {
  const frame = chip('frame-site', site.fn ? `${site.fn}()` : '(anonymous)', place(site));
  frame.addEventListener('click', () => showSite(run, site, { kind: '', note: '← on the stack' }));
  return frame;
}

export function showStack(run, event) {
  // A warning comes after the callback that it is about.
  const running = event.running ?? (event.type === 'warning' ? run.callbacks[event.run] : undefined);
  const request = run.requests.get(event.request);
  const linkedChip = (classes, text, note) => chip(classes, text, note, linked(run, text));
  const frames = stackAt(run, event).map((site) => frameChip(run, site));
  if (running) frames.push(linkedChip(running.kind, callbackName(running), running.kind));
  else frames.push(faint('Empty: no JavaScript is running.'));
  if (request) frames.push(linkedChip('request', requestName(request), 'works for'));
  if (running && !run.hasStacks && !event.stack) frames.push(faint('This trace has no call stacks.'));
  byId('stack').replaceChildren(...frames);
}

// Writes are inline, so that those without a newline share a line as on a terminal.
function entryOf(run, entry, event) {
  const fresh = entry === event ? ' fresh' : '';
  if (entry.type === 'output') {
    return html('span', { class: `output${entry.fd === 2 ? ' stderr' : ''}${fresh}` }, withoutColours(entry.text));
  }
  const address = `#w${run.troubles.indexOf(entry) + 1}`;
  return html('div', { class: `warning${fresh}` }, html('a', { href: address }, troubleText(entry)));
}

export function showConsole(run, event) {
  run.console ??= run.events.filter(({ type, thread }) => type === 'warning' || (type === 'output' && !thread));
  const last = run.console.findLastIndex(({ index }) => index <= event.index);
  const entries = run.console.slice(Math.max(last + 1 - CONSOLE_ENTRIES, 0), last + 1);
  const panel = byId('console');
  panel.replaceChildren(...entries.map((entry) => entryOf(run, entry, event)));
  if (event.index >= run.knownUntil) panel.append(faint('Output of the events that were left out is missing.'));
  panel.scrollTop = panel.scrollHeight;
}
