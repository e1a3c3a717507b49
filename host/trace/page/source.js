// The panel of source code, with the line that an event is about.
import { button, byId, faint, html } from 'page/dom.js';
import { stackAt } from 'page/state.js';
import { count, shortened } from 'page/words.js';

// A long file shows this many lines on each side, and as many more for each click.
const LINES_AROUND = 1000;
const LONGEST_LINE = 400;

const TOKEN =
  /(\/\/.*|\/\*.*?\*\/)|('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`)|(?<![.\w$])(async|await|catch|class|const|else|export|for|from|function|if|import|let|new|of|return|throw|try|var|while|yield)\b|[\w$]+|[^]/g;

function coloured(line) {
  return Array.from(line.matchAll(TOKEN), ([text, comment, string, keyword]) => {
    const kind = (comment && 'comment') || (string && 'string') || (keyword && 'keyword');
    return kind ? html('span', { class: kind }, text) : text;
  });
}

// The line that an event is about, and what to say beside it.
function focusOf(run, event) {
  const { type, name, at } = event;
  if (event.busy) return [event.busy, '← busy here'];
  if (type === 'error') return [at, event.stack ? '← thrown here' : '← stems from here'];
  if (type === 'queued') return [event.end.at, '← attached here'];
  if (type === 'enter' && name === 'await') return [at, '← resumes here'];
  if (type === 'enter') return event.origin ? [event.origin, '← stems from here'] : [at, '← scheduled here'];
  if (type === 'call') return [at, event.stack ? '' : '← called'];
  const isCurrent = type === 'output' || (type !== 'cancel' && stackAt(run, event).length > 0);
  return isCurrent ? [at, ''] : [event.origin ?? at, '← stems from here'];
}

// What the panel holds, so that a step within it need not draw it again.
let shown = {};

function draw(file, lines, first, last) {
  shown = { file, lines, first: Math.max(first, 1), last: Math.min(last, lines.length), rows: [], mark: shown.mark };
  for (let line = shown.first; line <= shown.last; line++) {
    shown.rows[line] = html('div', { 'data-line': line }, ...coloured(shortened(lines[line - 1], LONGEST_LINE)));
  }
  const more = (hidden, before, after) => {
    const extend = () => draw(file, lines, shown.first - before, shown.last + after);
    return hidden > 0 ? [button(`Show more of ${count(hidden, 'line')}`, extend)] : [];
  };
  const panel = byId('source');
  panel.replaceChildren(...more(shown.first - 1, LINES_AROUND, 0));
  shown.rows.forEach((row) => panel.append(row));
  panel.append(...more(lines.length - shown.last, 0, LINES_AROUND));
  markLine();
}

function markLine() {
  byId('source').querySelector('.current')?.removeAttribute('class');
  const row = shown.rows[shown.mark?.line];
  if (row) Object.assign(row, { className: `current ${shown.mark.kind}` }).dataset.note = shown.mark.note;
}

function lastSiteBefore({ events }, { index }) {
  while (index > 0 && !events[index].at) index--;
  return events[index].origin ?? events[index].at;
}

export function showSite({ sources }, { file, line }, mark) {
  const panel = byId('source');
  byId('file').textContent = file ?? '';
  if (!sources.has(file)) {
    shown = {};
    panel.replaceChildren(faint(`The page does not hold this source${mark ? `. The line is ${line}` : ''}.`));
    return;
  }
  shown.mark = mark && { line, ...mark };
  if (shown.file === file && shown.rows[line]) markLine();
  else draw(file, sources.get(file).split(/\r\n|[\n\r\u2028\u2029]/), line - LINES_AROUND, line + LINES_AROUND);
  const row = shown.rows[line];
  const offset = row?.offsetTop - panel.scrollTop;
  if (offset < 0 || offset > panel.clientHeight - 2 * row?.offsetHeight) {
    panel.scrollTop = row.offsetTop - panel.clientHeight / 3;
  }
}

export function showSource(run, event, kind) {
  const [at, note] = focusOf(run, event);
  const script = run.sources.has(run.start.file) ? run.start.file : run.sources.keys().next().value;
  showSite(run, at ?? lastSiteBefore(run, event) ?? { file: script, line: 1 }, at && { kind, note });
}
