// structuredClone(), and transfer lists.
const { missingArgs, plainError } = require('internal/errors');

const isObject = (value) => Object(value) === value;

// Returns the items of an iterable object, or undefined for anything else.
function itemsOf(value) {
  if (Array.isArray(value)) return value;
  const iterator = isObject(value) && typeof value[Symbol.iterator] === 'function' && value[Symbol.iterator]();
  return typeof iterator?.next === 'function' ? [...{ [Symbol.iterator]: () => iterator }] : undefined;
}

// Takes the second argument of postMessage: a list, or options that may hold one.
function transferListOf(given) {
  if (given === undefined || given === null) return undefined;
  const refuse = (what) => {
    throw plainError(TypeError, 'ERR_INVALID_ARG_TYPE', `Optional ${what} argument must be an iterable`);
  };
  if (!isObject(given)) refuse('transferList');
  const items = itemsOf(given);
  if (items || given.transfer === undefined) return items;
  return itemsOf(given.transfer) ?? refuse('options.transfer');
}

function structuredClone(value, options = undefined) {
  if (arguments.length === 0) throw missingArgs('value');
  if (options === undefined || options === null) return binding.clone(value);
  const refuse = (reason) => {
    throw plainError(TypeError, 'ERR_INVALID_ARG_TYPE', `Failed to execute 'structuredClone': ${reason}`);
  };
  if (!isObject(options)) refuse('Options cannot be converted to a dictionary');
  const { transfer = [] } = options;
  return binding.clone(value, itemsOf(transfer) ?? refuse('transfer in Options can not be converted to sequence.'));
}

module.exports = { structuredClone, transferListOf };
