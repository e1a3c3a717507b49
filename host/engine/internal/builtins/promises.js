const { isConstructor } = binding;
const { withResolvers } = Promise;
const { apply } = Reflect;

function define(array, index, value) {
  Object.defineProperty(array, index, { value, writable: true, enumerable: true, configurable: true });
}

// Holds the method that was read, so that a loop does not read it from items again.
function iterableBy(items, key) {
  const method = items[key];
  if (method == null) return undefined;
  if (typeof method !== 'function') throw new TypeError(`${key.description} is not a function`);
  return { __proto__: null, [key]: () => apply(method, items, []) };
}

exports.fromAsync = async function fromAsync(items, map, thisArg) {
  if (map !== undefined && typeof map !== 'function') {
    throw new TypeError(`${String(map)} is not a function`);
  }
  const Result = isConstructor(this) ? this : Array;
  let result;
  let count = 0;
  const iterable = iterableBy(items, Symbol.asyncIterator) ?? iterableBy(items, Symbol.iterator);
  if (iterable) {
    result = new Result();
    for await (const item of iterable) {
      define(result, count, map ? await map.call(thisArg, item, count) : item);
      count++;
    }
  } else {
    const length = Math.max(Math.trunc(items.length) || 0, 0);
    for (result = new Result(length); count < length; count++) {
      const item = await items[count];
      define(result, count, map ? await map.call(thisArg, item, count) : item);
    }
  }
  result.length = count;
  return result;
};

// goja's passes a returned promise through, which settles two microtasks early.
exports.try = function attempt(callback, ...args) {
  const { promise, resolve, reject } = withResolvers.call(this);
  let result;
  try {
    result = callback(...args);
  } catch (error) {
    reject(error);
    return promise;
  }
  resolve(result);
  return promise;
};
