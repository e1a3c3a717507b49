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
const { Wiring, drain, lend } = require('./wiring.js');

/** Failures that depend on the machine's state are events; the rest are thrown. */
const REPORTED_LATER = ['EACCES', 'EAGAIN', 'EMFILE', 'ENFILE', 'ENOENT'];

const publish = (name, message) => require('diagnostics_channel').channel(name).publish(message);

function ChildProcess() {
  EventEmitter.call(this);
  this._handle = null;
  this.connected = false;
  this.signalCode = null;
  this.exitCode = null;
  this.killed = false;
  this.spawnfile = null;
  publish('child_process', { process: this });
}
inherit(ChildProcess, EventEmitter);

/** outcome is the event that tells of it, with its arguments. */
function reportEnd(child, wiring, exitCode, signalCode, outcome = ['exit', exitCode, signalCode]) {
  Object.assign(child, { _handle: null, exitCode, signalCode });
  child.stdin?.destroy();
  child.emit(...outcome);
  nextTick(() => drain(child.stdio)); // a tick gives listeners a last chance to read
  wiring.ended('process');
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

    const wiring = new Wiring(plan, () => this.emit('close', this.exitCode, this.signalCode));
    const onExit = (code, signal) => reportEnd(this, wiring, code, signal);
    publish('tracing:child_process.spawn:start', { process: this, options });
    const started = binding.spawn({ __proto__: null, ...options, envPairs: environment }, wiring.ends, onExit);
    if (typeof started === 'number') {
      const error = errnoError(started, `spawn ${file}`);
      publish('tracing:child_process.spawn:error', { process: this, error: errnoError(started, 'spawn') });
      if (!REPORTED_LATER.includes(error.code)) {
        wiring.discard();
        throw errnoError(started, 'spawn');
      }
      Object.assign(error, { path: file, spawnargs: args.slice(1) });
      nextTick(reportEnd, this, wiring, started, null, ['error', error]);
    } else {
      this._handle = started;
      publish('tracing:child_process.spawn:end', { process: this });
      nextTick(() => this.emit('spawn'));
    }
    this.pid = this._handle?.pid;

    if (Array.isArray(options.stdio)) options.stdio.forEach(lend);
    this.stdio = wiring.streams();
    [this.stdin, this.stdout, this.stderr] = this.stdio;
    if (channelFD >= 0) {
      require('./channel.js').attach(this, wiring.ends[channelFD], serialization, wiring.expect('channel'));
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
