// What the `using` declarations of one block hold.
class Resources {
  #held = [];
  #hasFailed = false;
  #error;
  // Absent resources are awaited only in place of real ones.
  #metAbsent = false;
  #hasAwaited = false;

  add(value, isAsync) {
    if (value === undefined || value === null) {
      if (isAsync) this.#held.push(null);
      return value;
    }
    if (Object(value) !== value) throw new TypeError('An object is expected with `using` declarations');
    const asyncMethod = isAsync ? value[Symbol.asyncDispose] : undefined;
    const method = asyncMethod ?? value[Symbol.dispose];
    if (typeof method !== 'function') {
      throw new TypeError(`Symbol(Symbol.${isAsync ? 'asyncDispose' : 'dispose'}) is not a function`);
    }
    const call = () => Reflect.apply(method, value, []);
    const dispose = isAsync && method !== asyncMethod ? async () => void call() : call;
    this.#held.push({ isAsync, dispose });
    return value;
  }

  fail(error) {
    this.#error = this.#hasFailed
      ? new SuppressedError(error, this.#error, 'An error was suppressed during disposal')
      : error;
    this.#hasFailed = true;
  }

  get #owesAwait() {
    return this.#metAbsent && !this.#hasAwaited;
  }

  disposeNext() {
    if (this.#owesAwait && !this.#held.at(-1)?.isAsync) {
      this.#metAbsent = false;
      return undefined;
    }
    const { isAsync, dispose } = this.#held.pop();
    const result = dispose();
    this.#hasAwaited ||= isAsync;
    return result;
  }

  // Disposes of sync resources up to the next await, and tells whether there is one.
  reachAsync() {
    while (this.#held.length > 0) {
      if (this.#held.at(-1) === null) {
        this.#held.pop();
        this.#metAbsent = true;
        continue;
      }
      if (this.#held.at(-1).isAsync || this.#owesAwait) return true;
      try {
        this.disposeNext();
      } catch (error) {
        this.fail(error);
      }
    }
    return this.#owesAwait;
  }

  finish() {
    this.reachAsync();
    if (this.#hasFailed) throw this.#error;
  }
}

return { open: () => new Resources() };
