// The --test-* flags, as the options of run().
const { invalidArgType, invalidArgValue } = require('internal/errors');
const { flagValues } = require('internal/runtime');

// A text such as "/slow/i" is a regexp with its flags.
function toPattern(given, name) {
  if (given instanceof RegExp) return given;
  if (typeof given !== 'string') throw invalidArgType(name, ['string', 'RegExp'], given);
  const [, source = given, flags] = /^\/(.*)\/([a-z]*)$/.exec(given) ?? [];
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw invalidArgValue(name, given, `is an invalid regular expression. ${error.message}`);
  }
}

function optionsFromFlags() {
  const last = (name) => flagValues(name).at(-1);
  const patterns = (name) => flagValues(name).map((text) => toPattern(text, `--${name}`));
  const [index, total] = last('test-shard')?.split('/').map(Number) ?? [];
  return {
    concurrency: Number(last('test-concurrency')) || true,
    forceExit: last('test-force-exit') !== undefined,
    globalSetupPath: last('test-global-setup'),
    isolation: last('test-isolation'),
    only: last('test-only') !== undefined,
    shard: index && { index, total },
    testNamePatterns: patterns('test-name-pattern'),
    testSkipPatterns: patterns('test-skip-pattern'),
    timeout: Number(last('test-timeout')) || Infinity,
    watch: last('watch') !== undefined,
  };
}

module.exports = { optionsFromFlags, toPattern };
