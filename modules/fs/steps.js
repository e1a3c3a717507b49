// Walks over many files are written once, as generators. They yield ['lstat', path] to call
// fs.lstat, or ['call', fn, ...args] to call the script's own function, and get back the result.

const { nodeError } = require('internal/errors');

const { fs, promised } = binding;

function performSync([name, ...args]) {
  if (name !== 'call') return fs[`${name}Sync`](...args);
  const result = args[0](...args.slice(1));
  if (!(result instanceof Promise)) return result;
  const message = `Expected boolean to be returned from the "filter" function but got an instance of Promise.`;
  throw nodeError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
}

const perform = ([name, ...args]) => (name === 'call' ? args[0](...args.slice(1)) : promised[name](...args));

function runSync(steps) {
  let step = steps.next();
  while (!step.done) {
    let result;
    try {
      result = performSync(step.value);
    } catch (error) {
      step = steps.throw(error);
      continue;
    }
    step = steps.next(result);
  }
  return step.value;
}

async function run(steps) {
  let step = steps.next();
  while (!step.done) {
    let result;
    try {
      result = await perform(step.value);
    } catch (error) {
      step = steps.throw(error);
      continue;
    }
    step = steps.next(result);
  }
  return step.value;
}

// Gives undefined in place of an error with one of the codes.
function* unless(codes, step) {
  try {
    return yield step;
  } catch (error) {
    if (!codes.includes(error.code)) throw error;
  }
}

module.exports = { run, runSync, unless };
