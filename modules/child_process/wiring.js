// The parent's side of a child's descriptors: a stream for each pipe, and which of them have yet to end.

/** The streams whose input some child reads. */
const lent = new WeakSet();

/** Stops reading a stream that a child now shares, so that the two do not split its input. */
function lend(stream) {
  if (!stream?._handle || stream.fd !== undefined) return;
  lent.add(stream);
  stream.pause();
  stream._handle.readStop();
  stream._readableState.reading = false;
}

class Wiring {
  /** The process itself, the descriptors that it writes to, and its channel. */
  #live = new Set(['process']);
  #onSilence;

  /** plan is from planStdio(). onSilence is called when the process and all its output have ended. */
  constructor(plan, onSilence) {
    this.plan = plan;
    this.ends = plan.map((entry) => (typeof entry === 'string' ? binding.createPipe() : entry));
    this.#onSilence = onSilence;
  }

  ended(part) {
    if (this.#live.delete(part) && this.#live.size === 0) this.#onSilence();
  }

  /** Returns what to call when that part has ended. */
  expect(part) {
    this.#live.add(part);
    return () => this.ended(part);
  }

  /** Returns child.stdio. */
  streams() {
    return this.plan.map((entry, fd) => (entry === 'pipe' ? this.#streamAt(fd) : null));
  }

  #streamAt(fd) {
    const { Socket } = require('../net/shared.js');
    const handle = this.ends[fd];
    if (handle.fd >= 0) {
      const stream = new Socket({ handle, readable: fd > 0 });
      return fd > 0 ? stream.on('close', this.expect(fd)) : stream;
    }
    handle.close();
    const empty = new Socket({});
    empty.push(null);
    return empty;
  }

  discard() {
    for (const end of this.ends) end?.close?.();
  }
}

/** Output that nobody reads must still reach its end. */
function drain(streams) {
  for (const stream of streams) if (stream?.readable && !lent.has(stream)) stream.resume();
}

module.exports = { Wiring, drain, lend };
