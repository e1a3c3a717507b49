// Watches a child for exec(): keeps its output, holds it to its limits, and sums up its run once.
const { Buffer } = require('buffer');
const { nodeError } = require('internal/errors');

/** The start of what a stream gives, up to a number of bytes. */
class Recording {
  #chunks = [];
  #room;

  constructor(stream, room) {
    this.stream = stream;
    this.#room = room;
  }

  /** Returns whether all has fitted so far. */
  add(chunk) {
    const room = this.#room;
    this.#room -= Buffer.byteLength(chunk, this.stream.readableEncoding);
    if (room >= 0) this.#chunks.push(this.#room < 0 ? chunk.slice(0, room) : chunk);
    return this.#room >= 0;
  }

  get content() {
    return this.stream.readableEncoding ? this.#chunks.join('') : Buffer.concat(this.#chunks);
  }
}

class Capture {
  /** Gets { error, code, signal, killed, stdout, stderr }. error is why the run was cut short, unless by its timeout. */
  onResult = null;
  #child;
  #killSignal;
  #recordings;
  #deadline;
  #interruption = null;

  constructor(child, encoding, { timeout, maxBuffer, killSignal }) {
    this.#child = child;
    this.#killSignal = killSignal;
    this.#recordings = ['stdout', 'stderr'].map((name) => this.#record(name, encoding, maxBuffer));
    if (timeout > 0) this.#deadline = require('timers').setTimeout(() => this.#interrupt(), timeout);
    child.on('close', (code, signal) => this.#conclude({ code, signal }));
    child.on('error', (error) => this.#hangUp().#conclude({ error }));
  }

  #record(name, encoding, maxBuffer) {
    const recording = new Recording(this.#child[name], maxBuffer);
    if (Buffer.isEncoding(encoding)) recording.stream.setEncoding(encoding);
    recording.stream.on('data', (chunk) => {
      if (recording.add(chunk)) return;
      this.#interrupt(nodeError(RangeError, 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER', `${name} maxBuffer length exceeded`));
    });
    return recording;
  }

  /** The child's own children may hold the pipes open, and 'close' must not wait for them. */
  #hangUp() {
    for (const { stream } of this.#recordings) stream.destroy();
    return this;
  }

  #interrupt(error = this.#interruption?.error) {
    this.#hangUp().#interruption = { error, killed: true };
    try {
      this.#child.kill(this.#killSignal);
    } catch (refusal) {
      this.#conclude({ error: refusal });
    }
  }

  #conclude(ending) {
    const { onResult } = this;
    if (onResult === null) return;
    this.onResult = null;
    this.#deadline?.close();
    const [stdout, stderr] = this.#recordings.map(({ content }) => content);
    onResult({ killed: this.#child.killed, ...this.#interruption, ...ending, stdout, stderr });
  }
}

module.exports = { Capture };
