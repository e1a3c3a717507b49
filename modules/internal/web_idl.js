// The Web IDL conversions and iteration that fetch and WebSocket share.
const { exposeIterable, exposeIterator } = require('./web_iterable.js');

function needArguments(args, count, where) {
  if (args.length >= count) return;
  const found = `${args.length > 0 ? 'only ' : ''}${args.length} found`;
  throw new TypeError(`${where}: ${count} argument${count === 1 ? '' : 's'} required, but ${found}.`);
}

function toByteString(value) {
  const text = `${value}`;
  const at = text.search(/[^\0-\xff]/);
  if (at < 0) return text;
  throw new TypeError(
    `Cannot convert argument to a ByteString because the character at index ${at} has a value of ` +
      `${text.charCodeAt(at)} which is greater than 255.`,
  );
}

function toDictionary(value, where) {
  if (value == null) return {};
  if (Object(value) === value) return value;
  throw new TypeError(`${where}: Expected ${String(value)} to be one of: Null, Undefined, Object.`);
}

/** Finishes a class of name and value pairs. currentPairs is asked at each step, so iteration sees changes. */
function exposePairs(Class, currentPairs, shown) {
  class PairIterator {
    #owner;
    #select;
    #at = 0;

    constructor(owner, select) {
      this.#owner = owner;
      this.#select = select;
    }

    next() {
      const pair = currentPairs(this.#owner)[this.#at];
      if (pair === undefined) return { value: undefined, done: true };
      this.#at++;
      return { value: this.#select(pair), done: false };
    }
  }
  exposeIterator(PairIterator, Class.name);

  Object.assign(Class.prototype, {
    keys() {
      return new PairIterator(this, (pair) => pair[0]);
    },
    values() {
      return new PairIterator(this, (pair) => pair[1]);
    },
    entries() {
      return new PairIterator(this, (pair) => [pair[0], pair[1]]);
    },
    forEach(callback, thisArg = undefined) {
      if (typeof callback !== 'function') {
        throw new TypeError(`Failed to execute 'forEach' on '${Class.name}': parameter 1 is not of type 'Function'.`);
      }
      for (const [name, value] of new PairIterator(this, (pair) => pair)) callback.call(thisArg, value, name, this);
    },
  });
  exposeIterable(Class, shown);
}

module.exports = { needArguments, toByteString, toDictionary, exposePairs };
