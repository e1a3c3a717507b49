// The panels about the script: its source, its call stack and its output.
import { byId, chip, faint, html } from 'page/dom.js';
import { label, place } from 'page/words.js';

const LINES_AROUND = 150;
const LONGEST_LINE = 400;
const CONSOLE_ENTRIES = 300;

const TOKEN =
  /(\/\/.*|\/\*.*?\*\/)|('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`)|(?<![.\w$])(async|await|catch|class|const|else|export|for|from|function|if|import|let|new|of|return|throw|try|var|while|yield)\b|[\w$]+|[^]/g;

function coloured(line) {
  return Array.from(line.matchAll(TOKEN), ([text, comment, string, keyword]) => {
    const kind = (comment && 'comment') || (string && 'string') || (keyword && 'keyword');
    return kind ? html('span', { class: kind }, text) : text;
  });
}

// The line that an event is about, and what to say beside it.
function focusOf(event) {
  if (event.type === 'enter' && event.name === 'await') return [event.at, '← resumes here'];
  if (event.type === 'enter' && event.at) return [event.at, '← scheduled here'];
  if (event.type === 'call') return [event.at, event.stack ? '' : '← called'];
  const isCurrent = event.stack || event.type === 'output' || event.name === 'await';
  return [event.at, isCurrent ? '' : '← stems from here'];
}

export function showSource({ sources, events, start }, event, kind) {
  const [at, note] = focusOf(event);
  const shown = at ?? events.findLast((earlier) => earlier.index < event.index && earlier.at)?.at;
  const file = shown?.file ?? (sources.has(start.file) ? start.file : sources.keys().next().value);
  const panel = byId('source');
  byId('file').textContent = file ?? '';
  if (!sources.has(file)) return panel.replaceChildren(faint('The page does not hold this source.'));

  const first = Math.max((shown?.line ?? 1) - LINES_AROUND, 1);
  const lines = sources.get(file).slice(first - 1, first + 2 * LINES_AROUND);
  const rows = lines.map((line, n) =>
    html('div', { 'data-line': first + n }, ...coloured(line.slice(0, LONGEST_LINE))),
  );
  panel.replaceChildren(...rows);
  const row = rows[(shown?.line ?? 1) - first];
  if (!row) return;
  if (at) Object.assign(row, { className: `current ${kind}` }).dataset.note = note;
  const offset = row.offsetTop - panel.scrollTop;
  if (offset < 0 || offset > panel.clientHeight - 2 * row.offsetHeight)
    panel.scrollTop = row.offsetTop - panel.clientHeight / 3;
}

export function showStack({ stack, running, type, name, at }) {
  // A function that is about to be called, or that has just paused, is not on the recorded stack.
  const isAtEdge = type === 'call' || name === 'await';
  const frames = stack ?? (isAtEdge && at ? [at] : []);
  byId('stack').replaceChildren(
    ...frames.map((site) => chip('', site.fn ? `${site.fn}()` : '(anonymous)', place(site))),
    running
      ? chip(running.kind, `#${running.run} ${label(running)}`, running.kind)
      : faint('Empty: no JavaScript is running.'),
  );
}

export function showConsole({ events }, event) {
  const isShown = ({ type, thread, index }) =>
    index <= event.index && (type === 'warning' || (type === 'output' && !thread));
  const entries = events.filter(isShown).slice(-CONSOLE_ENTRIES);
  const panel = byId('console');
  panel.replaceChildren(
    ...entries.map((entry) => {
      const classes = [entry.type, entry.fd === 2 && 'stderr', entry === event && 'fresh'].filter(Boolean);
      const withoutColours = entry.text.replace(/\x1b\[[\d;]*m/g, '');
      return html(
        'div',
        { class: classes.join(' ') },
        entry.type === 'warning' ? `warning: ${entry.text}` : withoutColours,
      );
    }),
  );
  panel.scrollTop = panel.scrollHeight;
}
