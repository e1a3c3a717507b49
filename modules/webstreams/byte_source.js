// The source of a byte stream. Buffers move between reader and source, and are detached as they go.
const { invalidArgValue, invalidState } = require('internal/errors');
const { Queue } = require('../internal/queue.js');
const { Source } = require('./readable_core.js');

const { transfer } = binding;

// A reader's buffer, waiting to be filled.
class Target {
  filled = 0;
  // Its reader is gone, so what is written to it joins the queue.
  orphaned = false;

  constructor(view, min) {
    this.View = view instanceof DataView ? DataView : globalThis[view[Symbol.toStringTag]];
    this.unit = this.View.BYTES_PER_ELEMENT ?? 1;
    this.minimum = min * this.unit;
    this.offset = view.byteOffset;
    this.size = view.byteLength;
    this.buffer = transfer(view.buffer);
    this.bufferSize = this.buffer.byteLength;
  }

  unfilledPart() {
    return new Uint8Array(this.buffer, this.offset + this.filled, this.size - this.filled);
  }

  copyOfLast(count) {
    return new Uint8Array(this.buffer, this.offset + this.filled - count, count).slice();
  }

  toView() {
    return new this.View(transfer(this.buffer), this.offset, this.filled / this.unit);
  }
}

class ByteSource extends Source {
  queue = new Queue();
  queuedSize = 0;
  targets = new Queue();
  // { source, view }: what controller.byobRequest shows, until it is answered.
  offer = null;

  constructor(stream, hooks, highWaterMark, autoAllocateChunkSize) {
    super(stream, hooks, highWaterMark);
    this.autoAllocateChunkSize = autoAllocateChunkSize;
  }

  start() {
    super.start(require('./byte_controller.js').createController(this));
  }

  currentOffer() {
    if (this.targets.length > 0) this.offer ??= { source: this, view: this.targets.peek().unfilledPart() };
    return this.offer;
  }

  withdrawOffer() {
    if (this.offer) this.offer.source = this.offer.view = null;
    this.offer = null;
  }

  store(bytes) {
    this.queue.push({ bytes });
    this.queuedSize += bytes.length;
  }

  discard() {
    this.withdrawOffer();
    this.targets.drain();
    this.queue.drain();
    this.queuedSize = 0;
  }

  onReaderReleased() {
    // The source may be writing into the first target.
    const [first] = this.targets.drain();
    if (first) this.targets.push(Object.assign(first, { orphaned: true }));
  }

  salvageOrphan() {
    const target = this.targets.shift();
    if (target.filled > 0) this.store(target.copyOfLast(target.filled));
  }

  // Returns whether the target now holds enough. If so, it holds whole elements only.
  fillFromQueue(target) {
    const most = Math.min(target.size, target.filled + this.queuedSize);
    const aligned = most - (most % target.unit);
    const goal = aligned >= target.minimum ? aligned : most;
    while (target.filled < goal) {
      const head = this.queue.peek();
      const count = Math.min(goal - target.filled, head.bytes.length);
      target.unfilledPart().set(head.bytes.subarray(0, count));
      if (count === head.bytes.length) this.queue.shift();
      else head.bytes = head.bytes.subarray(count);
      target.filled += count;
      this.queuedSize -= count;
    }
    return aligned >= target.minimum;
  }

  takeFillableTargets() {
    const ready = [];
    while (this.targets.length > 0 && this.queuedSize > 0) {
      if (this.fillFromQueue(this.targets.peek())) ready.push(this.targets.shift());
    }
    return ready;
  }

  handOver(targets) {
    for (const target of targets) {
      const request = this.stream.reader.requests.shift();
      if (this.stream.state === 'closed') request.close(target.toView());
      else request.chunk(target.toView());
    }
  }

  answerFromQueue(request) {
    const { bytes } = this.queue.shift();
    this.queuedSize -= bytes.length;
    this.afterDequeue();
    request.chunk(bytes);
  }

  read(request) {
    if (this.queuedSize > 0) return this.answerFromQueue(request);
    if (this.autoAllocateChunkSize !== undefined) {
      try {
        this.targets.push(new Target(new Uint8Array(this.autoAllocateChunkSize), 1));
      } catch (error) {
        return request.error(error);
      }
    }
    this.stream.reader.requests.push(request);
    this.pullIfNeeded();
  }

  readInto(view, min, request) {
    let target;
    try {
      target = new Target(view, min);
    } catch (error) {
      return request.error(error);
    }
    const isFirst = this.targets.length === 0;
    if (isFirst && this.stream.state === 'closed') return request.close(target.toView());
    if (isFirst && this.queuedSize > 0) {
      if (this.fillFromQueue(target)) {
        this.afterDequeue();
        return request.chunk(target.toView());
      }
      if (this.closeRequested) return request.error(this.failOnPartialElement());
    }
    this.targets.push(target);
    this.stream.reader.requests.push(request);
    if (isFirst) this.pullIfNeeded();
  }

  failOnPartialElement() {
    const error = invalidState('Partial read');
    this.error(error);
    return error;
  }

  enqueue(view) {
    if (!this.isOpen) return;
    const { byteOffset, byteLength } = view;
    const bytes = new Uint8Array(transfer(view.buffer), byteOffset, byteLength);
    const first = this.targets.peek();
    if (first) {
      first.buffer = transfer(first.buffer);
      this.withdrawOffer();
      if (first.orphaned) this.salvageOrphan();
    }
    const { reader } = this.stream;
    if (reader && !reader.byob) {
      while (reader.requests.length > 0 && this.queuedSize > 0) this.answerFromQueue(reader.requests.shift());
    }
    if (reader && !reader.byob && reader.requests.length > 0) {
      this.targets.shift();
      reader.requests.shift().chunk(bytes);
    } else {
      this.store(bytes);
      if (reader?.byob) this.handOver(this.takeFillableTargets());
    }
    this.pullIfNeeded();
  }

  close() {
    if (!this.isOpen) return;
    if (this.queuedSize > 0) {
      this.closeRequested = true;
      return;
    }
    const first = this.targets.peek();
    if (first && first.filled % first.unit !== 0) throw this.failOnPartialElement();
    this.finish();
  }

  // The source has written `count` bytes to the first target, whose memory is now in `buffer`.
  respond(count, buffer = this.targets.peek().buffer) {
    const target = this.targets.peek();
    const closed = this.stream.state === 'closed';
    if (closed !== (count === 0)) throw invalidArgValue('bytesWritten', count);
    if (!(count >= 0 && target.filled + count <= target.size)) {
      throw invalidArgValue('bytesWritten', count, undefined, RangeError);
    }
    target.buffer = transfer(buffer);
    target.filled += count;
    this.withdrawOffer();
    if (closed) {
      if (target.orphaned) this.targets.shift();
      while (this.stream.reader?.byob && this.stream.waitingReads > 0) this.handOver([this.targets.shift()]);
    } else if (target.orphaned) {
      this.salvageOrphan();
      this.handOver(this.takeFillableTargets());
    } else if (target.filled >= target.minimum) {
      this.targets.shift();
      const excess = target.filled % target.unit;
      if (excess > 0) this.store(target.copyOfLast(excess));
      target.filled -= excess;
      this.handOver([target, ...this.takeFillableTargets()]);
    }
    this.pullIfNeeded();
  }

  respondWithView(view) {
    if (view.buffer.detached) throw invalidState('Viewed ArrayBuffer is detached');
    const target = this.targets.peek();
    if (view.byteOffset !== target.offset + target.filled || view.buffer.byteLength !== target.bufferSize) {
      throw invalidArgValue('view', view, undefined, RangeError);
    }
    this.respond(view.byteLength, view.buffer);
  }
}

module.exports = { ByteSource };
