// One call of a test's or a hook's function, under a time limit.
const { AsyncLocalStorage } = require('async_hooks');
const { validateAbortSignal, validateNumber } = require('internal/validators');
const { clearTimeout, setTimeout } = require('./real_timers.js');
const { failure } = require('./failure.js');

const LONGEST_TIMEOUT = 2 ** 31 - 1;

// The attempt that started the code that is running.
const enclosing = new AsyncLocalStorage();

function limitsOf({ timeout, signal }, defaultTimeout = Infinity) {
  validateAbortSignal(signal, 'options.signal');
  if (timeout != null && timeout !== Infinity) validateNumber(timeout, 'options.timeout', 0, LONGEST_TIMEOUT);
  return { timeout: timeout ?? defaultTimeout, signal };
}

class Attempt {
  isOver = false;
  #outcome = Promise.withResolvers();
  #timer;
  #stopListening;

  // hook is undefined for the test's own function.
  constructor(test, hook) {
    this.test = test;
    this.hook = hook;
  }

  // Resolves with the failure, if there is one. After a success, it waits for `confirm` too.
  run(fn, context, { timeout = Infinity, signal }, confirm) {
    if (timeout < Infinity) {
      const expire = () => this.end(failure('testTimeoutFailure', `test timed out after ${timeout}ms`));
      this.#timer = setTimeout(expire, timeout);
    }
    const abort = () => this.end(failure('testAborted', signal.reason));
    if (signal?.aborted) abort();
    else if (signal) this.#stopListening = require('../events/shared.js').onAbort(signal, abort);
    if (!this.isOver) enclosing.run(this, () => this.#call(fn, context, confirm));
    return this.#outcome.promise;
  }

  end(error) {
    this.isOver = true;
    clearTimeout(this.#timer);
    this.#stopListening?.();
    this.#outcome.resolve(error);
  }

  async #call(fn, context, confirm) {
    try {
      await (fn.length < 2 ? fn.call(context, context) : this.#callWithCallback(fn, context));
      if (confirm && !this.isOver) await confirm();
      this.end();
    } catch (thrown) {
      this.end(failure('testCodeFailure', thrown));
    }
  }

  #callWithCallback(fn, context) {
    const { promise, resolve, reject } = Promise.withResolvers();
    let calls = 0;
    const result = fn.call(context, context, (error) => {
      if (++calls === 2) {
        const repeated = failure('multipleCallbackInvocations', 'callback invoked multiple times');
        if (this.isOver) throw repeated;
        this.end(repeated);
      }
      if (error) reject(error);
      else resolve();
    });
    if (!(result instanceof Promise)) return promise;
    this.end(failure('callbackAndPromisePresent', 'passed a callback but also returned a Promise'));
    return Promise.all([promise, result]);
  }
}

module.exports = { Attempt, enclosing, limitsOf };
