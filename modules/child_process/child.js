// ChildProcess and spawn().
const EventEmitter = require('events');
const { abortError, errnoError } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const {
  validateAbortSignal,
  validateArray,
  validateObject,
  validateOneOf,
  validateString,
} = require('internal/validators');
const { commandFrom, killSignalFrom, signalNumberOf, timeoutFrom } = require('./options.js');
const { planStdio } = require('./stdio.js');

/** Failures that depend on the machine's state are events; the rest are thrown. */
const REPORTED_LATER = ['EACCES', 'EAGAIN', 'EMFILE', 'ENFILE', 'ENOENT'];

/** How many of the exit, the output pipes and the channel have yet to end before 'close'. */
const kUnfinished = Symbol('unfinished');
/** Marks a stream whose input another child reads. */
const kLent = Symbol('lent');

const publish = (name, message) => require('diagnostics_channel').channel(name).publish(message);

function ChildProcess() {
  EventEmitter.call(this);
  this[kUnfinished] = 1;
  this._handle = null;
  this.connected = false;
  this.signalCode = null;
  this.exitCode = null;
  this.killed = false;
  this.spawnfile = null;
  publish('child_process', { process: this });
}
inherit(ChildProcess, EventEmitter);

function finishPart(child) {
  if (--child[kUnfinished] === 0) child.emit('close', child.exitCode, child.signalCode);
}

function reportEnd(child, exitCode, signalCode, error) {
  Object.assign(child, { _handle: null, exitCode, signalCode });
  child.stdin?.destroy();
  if (error) child.emit('error', error);
  else child.emit('exit', exitCode, signalCode);
  // Output that nobody reads must still reach its end. A tick gives listeners a last chance.
  nextTick(() => {
    for (const stream of child.stdio) {
      if (stream?.readable && !stream[kLent]) stream.resume();
    }
  });
  finishPart(child);
}

/** Stops reading a stream that a child now shares, so that the two do not split its input. */
function lend(stream) {
  if (!stream?._handle || stream.fd !== undefined) return;
  stream[kLent] = true;
  stream.pause();
  stream._handle.readStop();
  stream._readableState.reading = false;
}

function pipeStream(child, handle, fd) {
  const { Socket } = require('../net/shared.js');
  const isOpen = handle.fd >= 0;
  const stream = new Socket(isOpen ? { handle, readable: fd > 0 } : {});
  if (!isOpen) {
    handle.close();
    stream.push(null);
  }
  if (fd > 0 && isOpen) {
    child[kUnfinished]++;
    stream.on('close', () => finishPart(child));
  }
  return stream;
}

Object.assign(ChildProcess.prototype, {
  spawn(options) {
    validateObject(options, 'options');
    const { file, args = [], envPairs = [], serialization = 'json' } = options;
    const plan = planStdio(options.stdio || 'pipe');
    validateOneOf(options.serialization, 'options.serialization', [undefined, 'json', 'advanced']);
    const channelFD = plan.indexOf('ipc');
    const channelEnv =
      channelFD < 0 ? [] : [`NODE_CHANNEL_FD=${channelFD}`, `NODE_CHANNEL_SERIALIZATION_MODE=${serialization}`];
    const environment = [...validateArray(envPairs, 'options.envPairs'), ...channelEnv];
    this.spawnfile = validateString(file, 'options.file');
    this.spawnargs = validateArray(args, 'options.args');

    const ends = plan.map((entry) => (typeof entry === 'string' ? binding.createPipe() : entry));
    const onExit = (code, signal) => reportEnd(this, code, signal);
    publish('tracing:child_process.spawn:start', { process: this, options });
    const started = binding.spawn({ __proto__: null, ...options, envPairs: environment }, ends, onExit);
    if (typeof started === 'number') {
      const error = errnoError(started, `spawn ${file}`);
      publish('tracing:child_process.spawn:error', { process: this, error: errnoError(started, 'spawn') });
      if (!REPORTED_LATER.includes(error.code)) {
        for (const end of ends) end?.close?.();
        throw errnoError(started, 'spawn');
      }
      nextTick(reportEnd, this, started, null, Object.assign(error, { path: file, spawnargs: args.slice(1) }));
    } else {
      this._handle = started;
      publish('tracing:child_process.spawn:end', { process: this });
      nextTick(() => this.emit('spawn'));
    }
    this.pid = this._handle?.pid;

    if (Array.isArray(options.stdio)) options.stdio.forEach(lend);
    this.stdio = plan.map((entry, fd) => (entry === 'pipe' ? pipeStream(this, ends[fd], fd) : null));
    [this.stdin, this.stdout, this.stderr] = this.stdio;
    if (channelFD >= 0) {
      this[kUnfinished]++;
      require('./channel.js').attach(this, ends[channelFD], serialization, () => finishPart(this));
    }
    return this._handle ? 0 : started;
  },

  kill(signal = 'SIGTERM') {
    const number = signal === 0 ? 0 : signalNumberOf(signal);
    if (!this._handle) return false;
    const errno = this._handle.kill(number);
    if (errno === 0) {
      this.killed = true;
      return true;
    }
    const error = errnoError(errno, 'kill');
    if (error.code !== 'ESRCH') this.emit('error', error);
    return false;
  },

  ref() {
    this._handle?.setRef(true);
  },

  unref() {
    this._handle?.setRef(false);
  },

  [Symbol.dispose]() {
    if (!this.killed) this.kill();
  },
});

function spawn(file, args, options) {
  const command = commandFrom(file, args, options);
  const timeout = timeoutFrom(command);
  const signal = validateAbortSignal(command.signal, 'options.signal');
  const killSignal = killSignalFrom(command);
  const child = new ChildProcess();
  child.spawn(command);
  if (child.pid === undefined) return child;

  if (timeout > 0) {
    const timer = require('timers').setTimeout(() => child.kill(killSignal), timeout);
    child.once('exit', () => timer.close());
  }
  const abort = () => child.kill(killSignal) && child.emit('error', abortError(signal.reason));
  if (signal?.aborted) nextTick(abort);
  else if (signal) child.once('exit', require('../events/shared.js').onAbort(signal, abort));
  return child;
}

module.exports = { ChildProcess, spawn };
