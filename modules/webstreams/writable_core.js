// The state behind a WritableStream and its writer. The hooks are { start, write, close, abort }.
const { invalidState } = require('internal/errors');
const { Queue } = require('../internal/queue.js');
const { Deferred, SizedQueue } = require('./support.js');

class WritableCore {
  // 'erroring' lasts from an error until the sink has answered the call under way.
  state = 'writable';
  storedError = undefined;
  writer = null;
  started = false;
  backpressure = false;
  // Chunks stay queued while the sink writes them, so that they count against the limit.
  chunks = new SizedQueue();
  writes = new Queue();
  closeRequest = null;
  // The write or the close request that the sink is working on.
  inFlight = null;
  abortRequest = null;
  abortController = null;
  outcome = null;

  constructor(hooks, { highWaterMark, size }) {
    this.hooks = hooks;
    this.highWaterMark = highWaterMark;
    this.size = size;
    this.updateBackpressure();
  }

  get closed() {
    return (this.outcome ??= this.watch()).promise;
  }

  get isClosing() {
    return this.closeRequest !== null;
  }

  get isDone() {
    return this.state === 'closed' || this.state === 'errored';
  }

  get desiredSize() {
    if (this.state === 'writable') return this.highWaterMark - this.chunks.total;
    return this.state === 'closed' ? 0 : null;
  }

  aborter() {
    return (this.abortController ??= new (require('../events/shared.js').AbortController)());
  }

  watch() {
    const deferred = new Deferred();
    if (this.state === 'closed') return deferred.resolve();
    return this.state === 'errored' ? deferred.rejectQuietly(this.storedError) : deferred;
  }

  start(controller) {
    this.controller = controller;
    const starting = this.hooks.start?.(controller);
    new Promise((resolve) => resolve(starting)).then(
      () => {
        this.started = true;
        this.advance();
      },
      (error) => {
        this.started = true;
        this.onSinkError(error);
      },
    );
  }

  updateBackpressure() {
    if (this.isClosing || this.state !== 'writable') return;
    const backpressure = this.desiredSize <= 0;
    if (this.writer && backpressure !== this.backpressure) {
      if (backpressure) this.writer.ready = new Deferred();
      else this.writer.ready.resolve();
    }
    this.backpressure = backpressure;
  }

  write(chunk, size) {
    if (this.state === 'errored') return Promise.reject(this.storedError);
    if (this.isClosing || this.state === 'closed') return Promise.reject(invalidState('WritableStream is closed'));
    if (this.state === 'erroring') return Promise.reject(this.storedError);
    const request = new Deferred();
    this.writes.push(request);
    try {
      this.chunks.push(chunk, size);
    } catch (error) {
      this.fail(error);
      return request.promise;
    }
    this.updateBackpressure();
    this.advance();
    return request.promise;
  }

  close() {
    if (this.isDone || this.isClosing) return Promise.reject(invalidState('WritableStream is closed'));
    const request = (this.closeRequest = new Deferred());
    if (this.backpressure && this.state === 'writable') this.writer?.ready.resolve();
    this.advance();
    return request.promise;
  }

  abort(reason) {
    if (!this.isDone) this.aborter().abort(reason);
    if (this.isDone) return Promise.resolve();
    if (this.abortRequest) return this.abortRequest.promise;
    const tooLate = this.state === 'erroring';
    const request = (this.abortRequest = Object.assign(new Deferred(), { reason, tooLate }));
    this.fail(reason);
    return request.promise;
  }

  advance() {
    if (!this.started || this.inFlight || this.isDone) return;
    if (this.state === 'erroring') this.finishErroring();
    else if (this.chunks.length > 0) this.writeNext();
    else if (this.closeRequest) this.closeSink();
  }

  writeNext() {
    const request = (this.inFlight = this.writes.shift());
    this.hooks.write(this.chunks.peek(), this.controller).then(
      () => {
        request.resolve();
        this.inFlight = null;
        this.chunks.shift();
        this.updateBackpressure();
        this.advance();
      },
      (error) => {
        request.reject(error);
        this.inFlight = null;
        this.onSinkError(error);
      },
    );
  }

  closeSink() {
    const request = (this.inFlight = this.closeRequest);
    const takeAbortRequest = () => {
      const { abortRequest } = this;
      this.inFlight = this.closeRequest = this.abortRequest = null;
      return abortRequest;
    };
    this.hooks.close().then(
      () => {
        request.resolve();
        takeAbortRequest()?.resolve();
        this.state = 'closed';
        this.storedError = undefined;
        this.writer?.closed.resolve();
        this.outcome?.resolve();
      },
      (error) => {
        request.reject(error);
        takeAbortRequest()?.reject(error);
        this.onSinkError(error);
      },
    );
  }

  fail(error) {
    if (this.state !== 'writable') return;
    this.state = 'erroring';
    this.storedError = error;
    if (this.writer) this.writer.ready = this.writer.ready.asRejected(error);
    this.advance();
  }

  onSinkError(error) {
    if (this.state === 'writable') this.fail(error);
    else this.advance();
  }

  finishErroring() {
    const { abortRequest, storedError } = this;
    this.state = 'errored';
    this.abortRequest = null;
    this.chunks.clear();
    for (const request of this.writes.drain()) request.reject(storedError);
    if (!abortRequest || abortRequest.tooLate) {
      abortRequest?.reject(storedError);
      return this.rejectClosing();
    }
    this.hooks.abort(abortRequest.reason).then(
      () => {
        abortRequest.resolve();
        this.rejectClosing();
      },
      (error) => {
        abortRequest.reject(error);
        this.rejectClosing();
      },
    );
  }

  rejectClosing() {
    this.closeRequest?.reject(this.storedError);
    this.closeRequest = null;
    this.writer?.closed.rejectQuietly(this.storedError);
    this.outcome?.rejectQuietly(this.storedError);
  }
}

class WriterCore {
  ready = new Deferred();

  constructor(stream) {
    if (stream.writer) throw invalidState('WritableStream is locked');
    this.stream = stream;
    this.closed = stream.watch();
    stream.writer = this;
    if (stream.desiredSize === null) this.ready.rejectQuietly(stream.storedError);
    else if (stream.state === 'closed' || stream.isClosing || !stream.backpressure) this.ready.resolve();
  }

  write(chunk) {
    const { stream } = this;
    const measure = stream.size;
    let size = 1;
    try {
      if (measure && stream.state === 'writable') size = measure(chunk);
    } catch (error) {
      stream.fail(error);
    }
    return this.stream ? stream.write(chunk, size) : Promise.reject(invalidState('Mismatched WritableStreams'));
  }

  release() {
    if (!this.stream) return;
    const error = invalidState('Writer has been released');
    this.ready = this.ready.asRejected(error);
    this.closed = this.closed.asRejected(error);
    this.stream = this.stream.writer = null;
  }
}

module.exports = { WritableCore, WriterCore };
