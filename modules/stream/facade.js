// A Facade makes a Duplex that stands for other streams: its writes go to a target, and its reads come from a source.
// Whatever is asked of the duplex is passed on, and answered when the streams behind it say so.
const { Duplex } = require('./duplex.js');
const { isReadable, isWritable } = require('./status.js');

class Facade {
  // By the event that it waits for, the callback of what was asked.
  #unanswered = new Map();
  #target;
  #source;
  #isHungry = false;

  // stop(error) tears down the streams behind, and returns false if none was at work. Otherwise 'stop' must follow.
  constructor({ target, source, stop, writesBytes, readsBytes }) {
    this.#target = target;
    this.#source = source;
    this.writable = Boolean(isWritable(target));
    this.readable = Boolean(isReadable(source));
    this.duplex = new Duplex({
      writable: this.writable,
      readable: this.readable,
      writableObjectMode: Boolean(target?.writableObjectMode) && !writesBytes,
      readableObjectMode: Boolean(source?.readableObjectMode) && !readsBytes,
      write: (chunk, encoding, callback) => this.#ask('drain', callback, () => !target.write(chunk, encoding)),
      final: (callback) =>
        this.#ask('finish', callback, () => {
          target.end();
          return true;
        }),
      read: () => this.#feed(true),
      destroy: (error, callback) =>
        this.#ask(
          'stop',
          (failure) => callback(failure ?? error),
          () => stop(error),
        ),
    });
  }

  // Starts to hear the streams. The owner says when the writes have all arrived, by answering 'finish'.
  connect() {
    if (this.writable) this.#target.on('drain', () => this.answer('drain'));
    if (this.readable) {
      this.#source.on('readable', () => this.#feed());
      this.#source.on('end', () => this.duplex.push(null));
    }
    return this.duplex;
  }

  // Returns whether anything waited for the event.
  answer(event, error) {
    const callback = this.#unanswered.get(event);
    this.#unanswered.delete(event);
    callback?.(error);
    return callback !== undefined;
  }

  // passOn returns whether the answer must wait.
  #ask(event, callback, passOn) {
    this.#unanswered.set(event, callback);
    if (!passOn()) this.answer(event);
  }

  #feed(isWanted = this.#isHungry) {
    this.#isHungry = false;
    while (isWanted) {
      const chunk = this.#source.read();
      this.#isHungry = chunk === null;
      isWanted = chunk !== null && this.duplex.push(chunk);
    }
  }
}

module.exports = { Facade };
