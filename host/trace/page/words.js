// How the page words times, places, tasks and requests.

export function duration(micros = 0) {
  if (micros >= 10_000_000) return `${(micros / 1_000_000).toFixed(1)} s`;
  return `${(micros / 1000).toFixed(micros < 10_000 ? 2 : 0)} ms`;
}

export const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

export const place = (site) => (site ? `${site.file.split('/').at(-1)}:${site.line}` : '');

export const placeAndFunction = (site) => (site.fn ? `${place(site)} in ${site.fn}()` : place(site));

// Cuts between characters, never inside one.
export const shortened = (text, length) =>
  text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…`;

export const withoutColours = (text = '') => text.replace(/\x1b\[[\d;]*m/g, '');

export const sentences = (...parts) => parts.filter(Boolean).join(' ');

export function label({ name, fn, kind, builtin }) {
  if (builtin && (kind === 'timer' || kind === 'immediate')) return `built-in ${name}`;
  return fn ? `${name} ${fn}()` : name;
}

export const callbackName = (callback) => `#${callback.run} ${label(callback)}`;

// The function of a 'call' event.
export function callee({ fn, at, name }) {
  if (fn) return `${fn}()`;
  return !name && at?.line === 1 && at.column === 1 ? at.file : `the function at ${place(at)}`;
}

export const requestName = ({ id, name, peer }) => `R${id} ${name}${peer ? ` to ${peer}` : ''}`;

export const resultOf = (response) => (response ? String(response.status ?? response.text) : 'no end recorded');

export function describePart(part, response) {
  const other = part.request ? `R${part.request} ${part.requestName}` : '';
  const name = part.kind === 'socket' && part.peer ? `socket ${part.peer}` : part.name;
  const subject = sentences(name, part.at && `(${place(part.at)})`, part.kind !== 'loop' && other && `of ${other}`);
  switch (part.kind) {
    case 'js':
      return response.busy ? `its own JavaScript, busy at ${placeAndFunction(response.busy)}` : 'its own JavaScript';
    case 'loop':
      if (part.run) return `waiting for the loop, held by ${other || subject} in #${part.run}`;
      return sentences('waiting for the loop', part.name);
    case 'queue':
      return sentences('waiting for the pool:', subject, part.text && `behind ${part.text}`);
    case 'pool':
      return `on the pool: ${subject}`;
    case 'timer':
      return `timer: ${subject}`;
    default:
      return `waiting for ${subject || 'several things'}`;
  }
}

// Returns [description, time] for each thing on which a request spent time, longest first.
export function totalsOf(response) {
  const totals = new Map();
  for (const part of response.parts ?? []) {
    const text = describePart(part, response);
    totals.set(text, (totals.get(text) ?? 0) + part.duration);
  }
  return [...totals].sort(([, a], [, b]) => b - a);
}

export function troubleText({ type, code, text }) {
  if (type === 'warning') return `Warning: ${text}`;
  return `${code === 'rejection' ? 'Unhandled rejection' : 'Uncaught exception'}: ${text ?? ''}`;
}
