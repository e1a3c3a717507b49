// How the page words times, places and tasks.

export function duration(micros = 0) {
  if (micros >= 10_000_000) return `${(micros / 1_000_000).toFixed(1)} s`;
  return `${(micros / 1000).toFixed(micros < 10_000 ? 2 : 0)} ms`;
}

export const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

export const place = (site) => (site ? `${site.file.split('/').at(-1)}:${site.line}` : '');

export function label({ name, fn, kind, builtin }) {
  if (builtin && (kind === 'timer' || kind === 'immediate')) return `built-in ${name}`;
  return fn ? `${name} ${fn}()` : name;
}

// The function of a 'call' event.
export function callee({ fn, at, name }) {
  if (fn) return `${fn}()`;
  return !name && at.line === 1 && at.column === 1 ? at.file : `the function at ${place(at)}`;
}
