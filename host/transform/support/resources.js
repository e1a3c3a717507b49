// What the `using` declarations of one block hold.
class Resources {
  #held = [];
  #hasFailed = false;
  #error;

  add(value, isAsync) {
    if (value === undefined || value === null) {
      if (isAsync) this.#held.push({ isAsync, dispose() {} });
      return value;
    }
    if (Object(value) !== value) throw new TypeError('An object is expected with `using` declarations');
    const asyncMethod = isAsync ? value[Symbol.asyncDispose] : undefined;
    const method = asyncMethod ?? value[Symbol.dispose];
    if (typeof method !== 'function') {
      throw new TypeError(`Symbol(Symbol.${isAsync ? 'asyncDispose' : 'dispose'}) is not a function`);
    }
    const dispose = () => {
      const result = Reflect.apply(method, value, []);
      return method === asyncMethod ? result : undefined;
    };
    this.#held.push({ isAsync, dispose });
    return value;
  }

  fail(error) {
    this.#error = this.#hasFailed
      ? new SuppressedError(error, this.#error, 'An error was suppressed during disposal')
      : error;
    this.#hasFailed = true;
  }

  disposeNext() {
    return this.#held.pop().dispose();
  }

  // Disposes of sync resources up to the next async one, and tells whether there is one.
  reachAsync() {
    while (this.#held.length > 0 && !this.#held.at(-1).isAsync) {
      try {
        this.disposeNext();
      } catch (error) {
        this.fail(error);
      }
    }
    return this.#held.length > 0;
  }

  finish() {
    this.reachAsync();
    if (this.#hasFailed) throw this.#error;
  }
}

return { open: () => new Resources() };
