const { SuppressedError } = binding;

function callable(value) {
  if (typeof value !== 'function') throw new TypeError(`${String(value)} is not a function`);
  return value;
}

function disposerOf(resource, pickMethod) {
  if (Object(resource) !== resource) throw new TypeError('An object is expected with `using` declarations');
  const method = callable(pickMethod());
  return () => method.call(resource);
}

/** The disposers of one stack, and the errors that running them has raised. */
class Disposers {
  list = [];
  disposed = false;
  #failed = false;
  #error;

  open(method) {
    if (this.disposed) throw new ReferenceError(`Cannot call ${method} on an already-disposed DisposableStack`);
    return this.list;
  }

  /** Ends the stack and returns its disposers, oldest first. */
  take() {
    this.disposed = true;
    return this.list.splice(0);
  }

  fail(error) {
    this.#error = this.#failed
      ? new SuppressedError(error, this.#error, 'An error was suppressed during disposal')
      : error;
    this.#failed = true;
  }

  throwIfFailed() {
    if (this.#failed) throw this.#error;
  }
}

class DisposableStack {
  #disposers = new Disposers();

  use(resource) {
    const list = this.#disposers.open('DisposableStack.prototype.use');
    if (resource != null) list.push(disposerOf(resource, () => resource[Symbol.dispose]));
    return resource;
  }

  adopt(value, dispose) {
    const list = this.#disposers.open('DisposableStack.prototype.adopt');
    list.push(callable(dispose).bind(undefined, value));
    return value;
  }

  defer(dispose) {
    this.#disposers.open('DisposableStack.prototype.defer').push(callable(dispose));
  }

  move() {
    this.#disposers.open('DisposableStack.prototype.move');
    const moved = new DisposableStack();
    moved.#disposers.list = this.#disposers.take();
    return moved;
  }

  dispose() {
    const disposers = this.#disposers;
    if (disposers.disposed) return;
    for (const dispose of disposers.take().reverse()) {
      try {
        dispose();
      } catch (error) {
        disposers.fail(error);
      }
    }
    disposers.throwIfFailed();
  }

  get disposed() {
    return this.#disposers.disposed;
  }
}

function asyncDisposeMethod(resource) {
  const method = resource[Symbol.asyncDispose];
  if (method != null) return method;
  const synchronous = callable(resource[Symbol.dispose]);
  return async () => void synchronous.call(resource);
}

class AsyncDisposableStack {
  #disposers = new Disposers();

  use(resource) {
    const list = this.#disposers.open('AsyncDisposableStack.prototype.use');
    list.push(resource == null ? null : disposerOf(resource, () => asyncDisposeMethod(resource)));
    return resource;
  }

  adopt(value, dispose) {
    const list = this.#disposers.open('AsyncDisposableStack.prototype.adopt');
    list.push(callable(dispose).bind(undefined, value));
    return value;
  }

  defer(dispose) {
    this.#disposers.open('AsyncDisposableStack.prototype.defer').push(callable(dispose));
  }

  move() {
    this.#disposers.open('AsyncDisposableStack.prototype.move');
    const moved = new AsyncDisposableStack();
    moved.#disposers.list = this.#disposers.take();
    return moved;
  }

  async disposeAsync() {
    const disposers = this.#disposers;
    if (disposers.disposed) return;
    const all = disposers.take().reverse();
    // Absent resources are awaited only in place of real ones.
    let owesAwait = all.includes(null);
    for (const dispose of all.filter(Boolean)) {
      try {
        const result = dispose();
        owesAwait = false;
        await result;
      } catch (error) {
        disposers.fail(error);
      }
    }
    if (owesAwait) await undefined;
    disposers.throwIfFailed();
  }

  get disposed() {
    return this.#disposers.disposed;
  }
}

for (const [Stack, symbol, method] of [
  [DisposableStack, Symbol.dispose, 'dispose'],
  [AsyncDisposableStack, Symbol.asyncDispose, 'disposeAsync'],
]) {
  Object.defineProperties(Stack.prototype, {
    [symbol]: { value: Stack.prototype[method], writable: true, configurable: true },
    [Symbol.toStringTag]: { value: Stack.name, configurable: true },
  });
  exports[Stack.name] = Stack;
}
