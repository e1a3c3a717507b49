// One traced call: it writes its outcome into its context, and publishes that on a TracingChannel's five channels.

/** Runs body between two channels' events, inside the stores of the first. */
function between(opening, closing, context, body) {
  return opening.runStores(context, () => {
    try {
      return body();
    } finally {
      closing.publish(context);
    }
  });
}

class Span {
  #channels;
  #context;

  constructor(channels, context) {
    this.#channels = channels;
    this.#context = context;
  }

  returned(result) {
    this.#context.result = result;
    return result;
  }

  failed(error) {
    this.#context.error = error;
    this.#channels.error.publish(this.#context);
    return error;
  }

  /** Runs the synchronous part. */
  begin(body) {
    return between(this.#channels.start, this.#channels.end, this.#context, () => {
      try {
        return body();
      } catch (error) {
        throw this.failed(error);
      }
    });
  }

  /** Returns a promise of the same outcome. A promise has no continuation to enclose, so both events come at once. */
  follow(promise) {
    const mark = (outcome) => {
      for (const event of ['asyncStart', 'asyncEnd']) this.#channels[event].publish(this.#context);
      return outcome;
    };
    return Promise.resolve(promise).then(
      (result) => mark(this.returned(result)),
      (error) => Promise.reject(mark(this.failed(error))),
    );
  }

  /** Returns a stand-in for an error-first callback, which is the asynchronous part. */
  wrap(callback) {
    const span = this;
    const { asyncStart, asyncEnd } = this.#channels;
    return function (...outcome) {
      if (outcome[0]) span.failed(outcome[0]);
      else span.returned(outcome[1]);
      return between(asyncStart, asyncEnd, span.#context, () => Reflect.apply(callback, this, outcome));
    };
  }
}

module.exports = { Span };
