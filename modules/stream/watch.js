// A Watch follows one stream until it is over, however that happens, and calls back once.
//
// Each watched side owes an event: 'end' or 'finish'. The stream is over when nothing is owed, or when it fails or
// closes. If 'close' is sure to come, the Watch waits for that instead, since releasing resources may still fail.
const { getAsyncContext, nextTick, setAsyncContext } = require('internal/runtime');
const { streamError } = require('../internal/errors/streams.js');
const { Subscriptions } = require('../internal/subscriptions.js');
const { isClientRequest } = require('./kinds.js');
const { isClosed, kWebStatus, reading, willEmitClose, writing } = require('./status.js');

const SIDES = [reading, writing];

const hasStopped = (side, stream) =>
  (side.isDone(stream) || side.isOpen(stream) === false) && (side === reading || !stream._writableState?.pendingcb);

// An emitter that cannot be paused is too loose a stream to be held to its 'end'.
const canBeCutShort = (side, stream) => side === writing || (side.exists(stream) && !!stream.pause && !!stream.resume);

// Old copies of the stream classes keep only a flag here.
function errorOf(stream) {
  const error = stream._writableState?.errored || stream._readableState?.errored;
  return error === true ? undefined : error || undefined;
}

class Watch {
  isOver = false;
  error = undefined;
  subscriptions = new Subscriptions();
  #context = getAsyncContext();
  #callback;
  #owed;
  #unwatched;
  #closeIsComing;

  // In options, `readable` and `writable` choose the sides, and `error: false` leaves 'error' unheard.
  constructor(stream, options, callback) {
    this.stream = stream;
    this.#callback = callback;
    if (stream[kWebStatus]) this.#followPromise(stream[kWebStatus].closed);
    else this.#followEvents(options);
  }

  // Listeners outlast the callback, so that a late 'error' goes nowhere. This removes them.
  stop() {
    this.#callback = null;
    this.subscriptions.cancel();
  }

  // Calls back with the error, if there is one, in the async context that began the Watch.
  conclude(...outcome) {
    if (this.isOver || this.#callback === null) return;
    this.isOver = true;
    [this.error] = outcome;
    const outer = getAsyncContext();
    setAsyncContext(this.#context);
    try {
      this.#callback(...outcome);
    } finally {
      setAsyncContext(outer);
    }
  }

  #followPromise(closed) {
    closed.then(
      () => nextTick(() => this.conclude()),
      (error) => nextTick(() => this.conclude(error)),
    );
  }

  #followEvents(options) {
    const { stream, subscriptions } = this;
    const watched = SIDES.filter((side) => options[side.name] ?? side.exists(stream));
    this.#unwatched = SIDES.filter((side) => !watched.includes(side));
    this.#owed = watched.filter((side) => !side.isDone(stream));
    this.#closeIsComing =
      willEmitClose(stream) && SIDES.every((side) => watched.includes(side) === side.exists(stream));

    const onFinish = () => this.#collect(writing);
    const onClose = () => this.#judge(this.#owed);
    this.#hearSynonyms(watched.includes(writing), onFinish, onClose);
    subscriptions.on(stream, 'end', () => this.#collect(reading));
    subscriptions.on(stream, 'finish', onFinish);
    if (options.error !== false) subscriptions.on(stream, 'error', (error) => this.conclude(error));
    subscriptions.on(stream, 'close', onClose);

    if (isClosed(stream)) nextTick(onClose);
    else if (this.#hasNoEventsLeft(watched)) nextTick(() => this.#judge([]));
  }

  // HTTP messages, and streams from before Writable, have their own words for 'finish' and 'close'.
  #hearSynonyms(watchesWriting, onFinish, onClose) {
    const { stream, subscriptions } = this;
    const isRequest = isClientRequest(stream);
    if (isRequest) {
      // A package's request object wraps the real one, which it may not have made yet.
      const hearInner = () => subscriptions.on(stream.req, 'finish', onFinish);
      if (stream.req) hearInner();
      else subscriptions.on(stream, 'request', hearInner);
      subscriptions.on(stream, 'complete', onFinish);
    } else if (watchesWriting && !stream._writableState) {
      for (const type of ['end', 'close']) subscriptions.on(stream, type, () => stream.writable || onFinish());
    }
    if (this.#closeIsComing) return;
    if (isRequest) subscriptions.on(stream, 'abort', onClose);
    if (typeof stream.aborted === 'boolean') subscriptions.on(stream, 'aborted', onClose);
  }

  #collect(side) {
    const { stream } = this;
    this.#owed = this.#owed.filter((each) => each !== side);
    if (this.#owed.length > 0) return;
    const isHeldOpen = this.#unwatched.some((other) => other !== side && stream[other.name]);
    if (!this.#closeIsComing || stream.destroyed || isHeldOpen) this.conclude();
  }

  #judge(owed) {
    const { stream } = this;
    const error = errorOf(stream);
    if (error) this.conclude(error);
    else if (!owed.some((side) => canBeCutShort(side, stream) && !side.isDone(stream))) this.conclude();
    else if (!this.isOver) this.conclude(streamError('ERR_STREAM_PREMATURE_CLOSE'));
  }

  // For a Watch that begins late.
  #hasNoEventsLeft(watched) {
    const { stream } = this;
    if (stream._readableState?.errorEmitted || stream._writableState?.errorEmitted) return !this.#closeIsComing;
    if (stream._readableState && stream.req && stream.aborted) return true;
    if (this.#closeIsComing || watched.length === SIDES.length) return false;
    return (watched.length > 0 ? watched : SIDES).some((side) => hasStopped(side, stream));
  }
}

module.exports = { Watch };
