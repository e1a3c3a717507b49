// Emits and prints warnings.
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateString } = require('internal/validators');

const { process } = binding;

// After the warning come either options, or a type and a code. A constructor may end those early.
function settingsOf(args) {
  const [first] = args;
  if (typeof first === 'object' && first !== null && !Array.isArray(first)) {
    const { type, code, ctor, detail } = first;
    return { type: type || undefined, code, ctor, detail: typeof detail === 'string' ? detail : undefined };
  }
  const at = args.findIndex((arg) => typeof arg === 'function');
  const [type, code] = at < 0 ? args : args.slice(0, at);
  return { type, code, ctor: args[at] };
}

function toWarning(given, { type, code, detail, ctor }) {
  for (const [name, text] of Object.entries({ type, code })) if (text !== undefined) validateString(text, name);
  if (given instanceof Error) return given;
  if (typeof given !== 'string') throw invalidArgType('warning', ['Error', 'string'], given);
  const warning = new Error(given);
  for (const [key, value] of Object.entries({ name: type || 'Warning', code, detail })) {
    if (value !== undefined) warning[key] = value;
  }
  Error.captureStackTrace(warning, ctor ?? emitWarning);
  return warning;
}

function emitWarning(given, type, code, ctor) {
  const warning = toWarning(given, settingsOf([type, code, ctor]));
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
