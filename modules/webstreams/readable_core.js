// The state behind a ReadableStream, its reader and its source.
// A read request is { chunk(value), close(value?), error(reason) }, of which exactly one is called.
const { invalidState } = require('internal/errors');
const { Queue } = require('../internal/queue.js');
const { Deferred, ignore } = require('./support.js');

class ReadableCore {
  state = 'readable';
  storedError = undefined;
  disturbed = false;
  reader = null;
  source = null;
  outcome = null;

  // Settles with the stream, whichever readers come and go.
  get closed() {
    return (this.outcome ??= this.watch()).promise;
  }

  get waitingReads() {
    return this.reader?.requests.length ?? 0;
  }

  watch() {
    const deferred = new Deferred();
    if (this.state === 'closed') return deferred.resolve();
    return this.state === 'errored' ? deferred.rejectQuietly(this.storedError) : deferred;
  }

  fail(error) {
    this.source.error(error);
  }

  cancel(reason) {
    this.disturbed = true;
    if (this.state === 'closed') return Promise.resolve();
    if (this.state === 'errored') return Promise.reject(this.storedError);
    this.close();
    if (this.reader?.byob) for (const request of this.reader.requests.drain()) request.close();
    return this.source.cancel(reason).then(ignore);
  }

  close() {
    this.state = 'closed';
    this.outcome?.resolve();
    const { reader } = this;
    reader?.closed.resolve();
    // A BYOB read ends only when its buffer comes back.
    if (reader && !reader.byob) for (const request of reader.requests.drain()) request.close();
  }

  error(error) {
    this.state = 'errored';
    this.storedError = error;
    this.outcome?.rejectQuietly(error);
    this.reader?.closed.rejectQuietly(error);
    for (const request of this.reader?.requests.drain() ?? []) request.error(error);
  }
}

class ReaderCore {
  requests = new Queue();

  constructor(stream, byob = false) {
    if (stream.reader) throw invalidState('ReadableStream is locked');
    this.stream = stream;
    this.byob = byob;
    this.closed = stream.watch();
    stream.reader = this;
  }

  read(request) {
    const { stream } = this;
    stream.disturbed = true;
    if (stream.state === 'closed') request.close();
    else if (stream.state === 'errored') request.error(stream.storedError);
    else stream.source.read(request);
  }

  readInto(view, min, request) {
    const { stream } = this;
    stream.disturbed = true;
    if (stream.state === 'errored') request.error(stream.storedError);
    else stream.source.readInto(view, min, request);
  }

  release() {
    const { stream } = this;
    if (!stream) return;
    this.closed = this.closed.asRejected(invalidState('Reader released'));
    stream.source.onReaderReleased();
    stream.reader = this.stream = null;
    for (const request of this.requests.drain()) request.error(invalidState('Releasing reader'));
  }
}

// What sources of chunks and of bytes share: when to call pull. The hooks are { start, pull, cancel }.
class Source {
  started = false;
  closeRequested = false;
  pulling = false;
  pullAgain = false;

  constructor(stream, hooks, highWaterMark) {
    this.stream = stream;
    this.hooks = hooks;
    this.highWaterMark = highWaterMark;
    stream.source = this;
  }

  get isOpen() {
    return !this.closeRequested && this.stream.state === 'readable';
  }

  get desiredSize() {
    if (this.stream.state === 'readable') return this.highWaterMark - this.queuedSize;
    return this.stream.state === 'closed' ? 0 : null;
  }

  get wantsMore() {
    return this.isOpen && this.started && (this.stream.waitingReads > 0 || this.desiredSize > 0);
  }

  start(controller) {
    this.controller = controller;
    const starting = this.hooks.start?.(controller);
    new Promise((resolve) => resolve(starting)).then(
      () => {
        this.started = true;
        this.pullIfNeeded();
      },
      (error) => this.error(error),
    );
  }

  pullIfNeeded() {
    if (!this.wantsMore) return;
    this.pullAgain = this.pulling;
    if (this.pulling) return;
    this.pulling = true;
    this.hooks.pull(this.controller).then(
      () => {
        this.pulling = false;
        if (this.pullAgain) this.pullIfNeeded();
        if (!this.pulling) this.pullAgain = false;
      },
      (error) => this.error(error),
    );
  }

  afterDequeue() {
    if (this.closeRequested && this.queue.length === 0) this.finish();
    else this.pullIfNeeded();
  }

  finish() {
    this.hooks = null;
    this.stream.close();
  }

  error(error) {
    if (this.stream.state !== 'readable') return;
    this.discard();
    this.hooks = null;
    this.stream.error(error);
  }

  cancel(reason) {
    const { hooks } = this;
    this.discard();
    this.hooks = null;
    return hooks.cancel(reason);
  }

  onReaderReleased() {}
}

module.exports = { ReadableCore, ReaderCore, Source };
