// Async generators, driven over the plain generators that they were compiled to.
// Every `await` here is one that the specification has, so tick counts match V8's.
const { apply, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf } = Reflect;
const { isPrototypeOf } = Object.prototype;
const NativePromise = Promise;
const plainGenerator = getPrototypeOf(function* () {}).prototype;
const resume = { next: plainGenerator.next, return: plainGenerator.return, throw: plainGenerator.throw };

// A generator yields one of these markers, having left `operand`, or else a value to await.
const YIELD = Symbol('yield');
const DELEGATE = Symbol('yield*');
let operand;

const states = new WeakMap();

function stateOf(generator, method) {
  let state = states.get(generator);
  if (state !== undefined) return state;
  if (!support.isGenerator(generator) || !apply(isPrototypeOf, AsyncGeneratorPrototype, [generator])) {
    throw new TypeError(`${method} method called on incompatible receiver`);
  }
  state = { first: undefined, last: undefined, delegate: undefined };
  states.set(generator, state);
  return state;
}

function enqueue(generator, mode, value) {
  let request;
  const promise = new NativePromise((resolve, reject) => {
    const state = stateOf(generator, mode);
    request = { mode, value, resolve, reject, promise: undefined, later: undefined };
    if (state.first === undefined) {
      state.first = state.last = request;
      serve(generator, state);
    } else {
      state.last = state.last.later = request;
    }
  });
  if (request !== undefined) request.promise = promise; // by which a stack finds who waits
  return promise;
}

// Answers requests in turn. `mode` and `value` say how the generator is resumed next.
async function serve(generator, state) {
  for (; state.first !== undefined; state.first = state.first.later) {
    const request = state.first;
    let { mode, value } = request;
    let mustAwait = mode === 'return';
    for (;;) {
      try {
        if (mustAwait) {
          if (mode !== 'return') support.awaitFor?.(generator);
          value = await value;
        }
      } catch (error) {
        mode = 'throw';
        value = error;
      }
      mustAwait = false;
      if (mode === 'yield') {
        request.resolve({ value, done: false });
        break;
      }

      if (state.delegate !== undefined) {
        const { checkResult, methodOf } = support.iteration;
        const { iterator, next } = state.delegate;
        try {
          const method = mode === 'next' ? next : methodOf(iterator, mode);
          if (method === undefined && mode === 'return') {
            support.awaitFor?.(generator);
            value = await value;
          } else if (method === undefined && mode === 'throw') {
            const close = methodOf(iterator, 'return');
            if (close !== undefined) checkResult(await apply(close, iterator, []));
            throw new TypeError("The iterator does not provide a 'throw' method");
          } else {
            const pending = apply(method, iterator, [value]);
            support.awaitFor?.(generator);
            const result = checkResult(await pending);
            const { done } = result;
            value = result.value;
            if (!done) mode = 'yield';
            else if (mode === 'throw') mode = 'next';
          }
        } catch (error) {
          mode = 'throw';
          value = error;
        }
        if (mode === 'yield') continue;
        state.delegate = undefined;
      }

      let step;
      try {
        step = apply(resume[mode], generator, [value]);
      } catch (error) {
        request.reject(error);
        break;
      }
      if (step.done) {
        request.resolve(step);
        break;
      }
      mode = step.value === YIELD ? 'yield' : 'next';
      value = step.value === YIELD ? operand : step.value;
      mustAwait = step.value !== DELEGATE;
      if (!mustAwait) {
        state.delegate = operand;
        value = undefined;
      }
      operand = undefined;
    }
  }
  state.last = undefined;
}

function hideMembers(object) {
  const keys = ownKeys(object); // read without an iterator, which a script may have removed
  for (let at = 0; at < keys.length; at++) defineProperty(object, keys[at], { enumerable: false });
  return object;
}

const AsyncIteratorPrototype = hideMembers({
  [Symbol.asyncIterator]() {
    return this;
  },
  async [Symbol.asyncDispose]() {
    await this.return?.();
  },
});

const AsyncGeneratorPrototype = hideMembers({
  __proto__: AsyncIteratorPrototype,
  next(value) {
    return enqueue(this, 'next', value);
  },
  return(value) {
    return enqueue(this, 'return', value);
  },
  throw(value) {
    return enqueue(this, 'throw', value);
  },
});

function AsyncGeneratorFunction(_body) {
  const created = support.createFunction('async function*', ...arguments);
  if (new.target !== undefined) setPrototypeOf(created, new.target.prototype);
  return created;
}

const functionPrototype = Object.create(Function.prototype, {
  prototype: { value: AsyncGeneratorPrototype, configurable: true },
  constructor: { value: AsyncGeneratorFunction, configurable: true },
  [Symbol.toStringTag]: { value: 'AsyncGeneratorFunction', configurable: true },
});
setPrototypeOf(AsyncGeneratorFunction, Function);
defineProperty(AsyncGeneratorFunction, 'prototype', { value: functionPrototype, writable: false });
defineProperty(AsyncGeneratorPrototype, 'constructor', { value: functionPrototype, configurable: true });
defineProperty(AsyncGeneratorPrototype, Symbol.toStringTag, { value: 'AsyncGenerator', configurable: true });

function adopt(fn, name) {
  if (support.markAsyncGeneratorFunction(fn)) {
    setPrototypeOf(fn, functionPrototype);
    setPrototypeOf(fn.prototype, AsyncGeneratorPrototype);
    if (name !== undefined) defineProperty(fn, 'name', { value: name });
  }
  return fn;
}

return {
  adopt,
  adoptMembers(object) {
    const keys = ownKeys(object);
    for (let at = 0; at < keys.length; at++) adopt(getOwnPropertyDescriptor(object, keys[at]).value);
    return object;
  },
  yielding(value) {
    operand = value;
    return YIELD;
  },
  delegating(source) {
    operand = support.iteration.openIterator(source);
    return DELEGATE;
  },
};
