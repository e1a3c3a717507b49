// The async iteration protocol, for `for await` and `yield*` in code that runs as a generator.
const { apply } = Reflect;

function isObject(value) {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

function checkResult(result) {
  if (!isObject(result)) throw new TypeError(`Iterator result ${String(result)} is not an object`);
  return result;
}

function methodOf(object, name) {
  const method = object[name];
  if (method === undefined || method === null) return undefined;
  if (typeof method !== 'function') throw new TypeError(`${typeof method} is not a function`);
  return method;
}

function closeSync(iterator) {
  const close = methodOf(iterator, 'return');
  if (close !== undefined) checkResult(apply(close, iterator, []));
}

// Presents a sync iterator as an async one, by awaiting each value.
function fromSync(iterator) {
  const { next } = iterator;
  async function forward(name, args) {
    const method = name === 'next' ? next : methodOf(iterator, name);
    if (method === undefined && name === 'return') return { value: args[0], done: true };
    if (method === undefined && name === 'throw') {
      closeSync(iterator);
      throw new TypeError("The iterator does not provide a 'throw' method");
    }
    const { done, value } = checkResult(apply(method, iterator, args));
    try {
      return { value: await value, done: !!done };
    } catch (error) {
      try {
        if (!done && name !== 'return') closeSync(iterator);
      } catch {
        // The value's own rejection wins.
      }
      throw error;
    }
  }
  return {
    next: (...args) => forward('next', args),
    return: (...args) => forward('return', args),
    throw: (...args) => forward('throw', args),
  };
}

function openIterator(source) {
  const openAsync = methodOf(source, Symbol.asyncIterator);
  const open = openAsync ?? methodOf(source, Symbol.iterator);
  if (open === undefined) throw new TypeError(`${typeof source} is not async iterable`);
  const opened = apply(open, source, []);
  if (!isObject(opened)) throw new TypeError('Result of the Symbol.asyncIterator method is not an object');
  const iterator = openAsync === undefined ? fromSync(opened) : opened;
  return { iterator, next: iterator.next };
}

// One `for await`. It is open while its body runs, and only then needs closing.
class Loop {
  value;
  isOpen = false;
  hasFailed = false;

  constructor(source) {
    this.source = openIterator(source);
  }

  next() {
    this.isOpen = false;
    return apply(this.source.next, this.source.iterator, []);
  }

  accept(result) {
    if (checkResult(result).done) return false;
    this.value = result.value;
    return (this.isOpen = true);
  }

  fail(error) {
    this.hasFailed = true;
    throw error;
  }

  // What this yields is awaited.
  *close() {
    if (!this.isOpen) return;
    try {
      const close = methodOf(this.source.iterator, 'return');
      if (close !== undefined) checkResult(yield apply(close, this.source.iterator, []));
    } catch (error) {
      if (!this.hasFailed) throw error;
    }
  }
}

return { checkResult, methodOf, openIterator, iterate: (source) => new Loop(source) };
