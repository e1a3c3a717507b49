// Emits and prints warnings.
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateString } = require('internal/validators');

const { process } = binding;

function emitWarning(warning, type, code, constructor) {
  let detail;
  if (type !== null && typeof type === 'object' && !Array.isArray(type)) {
    if (typeof type.detail === 'string') detail = type.detail;
    [type, code, constructor] = [type.type || 'Warning', type.code, type.ctor];
  } else if (typeof type === 'function') {
    [type, code, constructor] = ['Warning', undefined, type];
  }
  if (type !== undefined) validateString(type, 'type');
  if (typeof code === 'function') [code, constructor] = [undefined, code];
  if (code !== undefined) validateString(code, 'code');

  if (typeof warning === 'string') {
    warning = new Error(warning);
    warning.name = type || 'Warning';
    if (code !== undefined) warning.code = code;
    if (detail !== undefined) warning.detail = detail;
    Error.captureStackTrace(warning, constructor ?? emitWarning);
  } else if (!(warning instanceof Error)) {
    throw invalidArgType('warning', ['Error', 'string'], warning);
  }

  const isDeprecation = warning.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;
  nextTick(() => {
    if (isDeprecation && process.throwDeprecation) throw warning;
    process.emit('warning', warning);
  });
}

let hintShown = false;

// disabled lists codes and types to keep quiet about. file, if any, replaces stderr.
function printWarning(warning, disabled, file) {
  if (!(warning instanceof Error) || disabled.includes(warning.code) || disabled.includes(warning.name)) return;
  const isDeprecation = warning.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;

  const withStack = process.traceProcessWarnings || (isDeprecation && process.traceDeprecation);
  const summary = typeof warning.toString === 'function' ? warning.toString() : Error.prototype.toString.call(warning);
  const code = warning.code ? `[${warning.code}] ` : '';
  const lines = [`(node:${process.pid}) ${code}${withStack && warning.stack ? warning.stack : summary}`];
  if (typeof warning.detail === 'string') lines.push(warning.detail);
  if (!withStack && !hintShown) {
    hintShown = true;
    const program = require('path').basename(process.argv0);
    const flag = isDeprecation ? '--trace-deprecation' : '--trace-warnings';
    lines.push(`(Use \`${program} ${flag} ...\` to show where the warning was created)`);
  }
  if (!file || !tryAppend(file, lines.join('\n'))) require('console').error('%s', lines.join('\n'));
}

function tryAppend(file, text) {
  try {
    require('fs').appendFileSync(file, `${text}\n`);
    return true;
  } catch {
    return false;
  }
}

module.exports = { emitWarning, printWarning };
