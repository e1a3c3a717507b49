// The source of an ordinary ReadableStream, and its controller.
const { illegalConstructor, invalidState } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');
const { Source } = require('./readable_core.js');
const { SizedQueue, createFace, unwrapper } = require('./support.js');

class ChunkSource extends Source {
  queue = new SizedQueue();

  constructor(stream, hooks, { highWaterMark, size }) {
    super(stream, hooks, highWaterMark);
    this.size = size;
  }

  get queuedSize() {
    return this.queue.total;
  }

  start() {
    super.start(createFace(ReadableStreamDefaultController, this));
  }

  enqueue(chunk) {
    if (!this.isOpen) return;
    if (this.stream.waitingReads > 0) {
      this.stream.reader.requests.shift().chunk(chunk);
    } else {
      const { size } = this;
      try {
        this.queue.push(chunk, size ? size(chunk) : 1);
      } catch (error) {
        this.error(error);
        throw error;
      }
    }
    this.pullIfNeeded();
  }

  close() {
    if (!this.isOpen) return;
    this.closeRequested = true;
    if (this.queue.length === 0) this.finish();
  }

  read(request) {
    if (this.queue.length === 0) {
      this.stream.reader.requests.push(request);
      return this.pullIfNeeded();
    }
    const chunk = this.queue.shift();
    this.afterDequeue();
    request.chunk(chunk);
  }

  discard() {
    this.queue.clear();
  }
}

const sourceOf = unwrapper(ChunkSource, 'ReadableStreamDefaultController');

function openSourceOf(controller) {
  const source = sourceOf(controller);
  if (!source.isOpen) throw invalidState('Controller is already closed');
  return source;
}

class ReadableStreamDefaultController {
  constructor() {
    throw illegalConstructor();
  }

  get desiredSize() {
    return sourceOf(this).desiredSize;
  }

  close() {
    openSourceOf(this).close();
  }

  enqueue(chunk = undefined) {
    openSourceOf(this).enqueue(chunk);
  }

  error(error = undefined) {
    sourceOf(this).error(error);
  }
}
exposeInterface(ReadableStreamDefaultController, []);

module.exports = { ChunkSource, ReadableStreamDefaultController };
