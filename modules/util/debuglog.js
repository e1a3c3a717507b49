// util.debuglog().
const { formatWithOptions, inspect, showsColors } = require('internal/inspect');
const process = require('process');

// NODE_DEBUG lists sections, with * as a wildcard.
function isListed(section) {
  const list = process.env.NODE_DEBUG;
  if (!list) return false;
  const escaped = list.replace(/[^\w*,]/g, '\\$&');
  return new RegExp(`^(?:${escaped.replaceAll('*', '.*').replaceAll(',', '|')})$`, 'i').test(section);
}

function debuglog(section, onFirstUse) {
  const name = String(section).toUpperCase();
  const enabled = isListed(name);
  const withFlag = (fn) =>
    Object.defineProperty(fn, 'enabled', { get: () => enabled, enumerable: true, configurable: true });

  function write(...args) {
    if (!enabled) return;
    const colors = showsColors(process.stderr);
    process.stderr.write(`${name} ${inspect(process.pid, { colors })}: ${formatWithOptions({ colors }, ...args)}\n`);
  }

  return withFlag(function logger(...args) {
    if (typeof onFirstUse === 'function') {
      const notify = onFirstUse;
      onFirstUse = undefined;
      notify(withFlag(write));
    }
    write(...args);
  });
}

module.exports = { debuglog, debug: debuglog };
