// The Console class.
const { nodeError } = require('internal/errors');
const { validateInteger, validateObject, validateOneOf } = require('internal/validators');

const { prototype, isConsole, setUp } = binding.instances;
const METHOD_NAMES = Object.keys(prototype);
const MAX_GROUP_INDENTATION = 1000;

function Console(...args) {
  if (new.target === undefined) return new Console(...args);
  const positional = !args[0] || typeof args[0].write === 'function';
  const options = positional ? { stdout: args[0], stderr: args[1], ignoreErrors: args[2] } : args[0];
  setUp(this, settingsFrom(options));
  for (const name of METHOD_NAMES) {
    this[name] = Object.defineProperty(this[name].bind(this), 'name', { value: name });
  }
}

function settingsFrom({
  stdout,
  stderr = stdout,
  ignoreErrors = true,
  colorMode,
  inspectOptions,
  groupIndentation = 2,
}) {
  checkStream(stdout, 'stdout');
  checkStream(stderr, 'stderr');
  if (colorMode !== undefined) validateOneOf(colorMode, 'colorMode', ['auto', true, false]);
  validateInteger(groupIndentation, 'groupIndentation', 0, MAX_GROUP_INDENTATION);
  if (inspectOptions !== undefined) validateObject(inspectOptions, 'options.inspectOptions');

  const [stdoutOptions, stderrOptions] = [stdout, stderr].map((stream) =>
    inspectOptions instanceof Map ? inspectOptions.get(stream) : inspectOptions,
  );
  if (colorMode !== undefined && (stdoutOptions?.colors ?? stderrOptions?.colors) !== undefined) {
    throw nodeError(
      TypeError,
      'ERR_INCOMPATIBLE_OPTION_PAIR',
      'Option "options.inspectOptions.color" cannot be used in combination with option "colorMode"',
    );
  }
  const colors = colorMode === 'auto' ? undefined : colorMode;
  return { stdout, stderr, stdoutOptions, stderrOptions, ignoreErrors, colors, groupIndentation };
}

function checkStream(stream, name) {
  if (typeof stream?.write !== 'function') {
    throw nodeError(TypeError, 'ERR_CONSOLE_WRITABLE_STREAM', `Console expects a writable stream instance for ${name}`);
  }
}

Object.assign(Console.prototype, prototype);
Object.defineProperty(Console.prototype, Symbol.toStringTag, { value: 'console', configurable: true });
Object.defineProperty(Console, Symbol.hasInstance, { value: (value) => value === binding.console || isConsole(value) });

module.exports = { Console };
