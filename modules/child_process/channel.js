// The message channel between a parent and a forked child. Both ends are alike.
const EventEmitter = require('events');
const { invalidArgType, missingArgs, nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateObject } = require('internal/validators');
const { formats } = require('./framing.js');

/** send() returns false from this many unsent bytes on. */
const BACKLOG_LIMIT = 128 * 1024;
const SENDABLE = ['string', 'object', 'number', 'boolean'];

const isInternal = (message) => typeof message?.cmd === 'string' && /^NODE_./.test(message.cmd);
const handles = () => require('./handles.js');

class Channel {
  #target;
  #format;
  /** Only for an end that the peer caused, as in Node. */
  #onEnd;
  #closed = false;
  #writing = 0;
  /** Messages that came while nobody listened. */
  #unheard = [];
  /** While the peer has yet to confirm a handle: { confirm, waiting: sends that must follow it }. */
  #transfer = null;

  constructor(target, pipe, serialization, onEnd) {
    this.#target = target;
    this.#format = new formats[serialization]();
    this.#onEnd = onEnd;
    this.pipe = pipe;
    binding.makeChannel(pipe);
    pipe.attach(this, this);
    if (pipe.readStart() !== 0) nextTick(() => this.end());
    target.on('newListener', (event) => {
      if (event === 'message' && this.#unheard.length > 0) nextTick(() => this.#replay());
    });
  }

  data(chunk) {
    for (const message of this.#format.decode(chunk)) {
      if (message?.cmd === 'NODE_HANDLE') {
        this.#write({ cmd: 'NODE_HANDLE_ACK' }, null, () => {});
        handles().receive(this, message, (handle) => nextTick(() => this.#deliver(message.msg, handle)));
      } else if (message?.cmd === 'NODE_HANDLE_ACK') {
        this.#finishTransfer();
      } else {
        nextTick(() => this.#deliver(message));
      }
    }
  }

  end() {
    this.#target.connected = false;
    this.#finishTransfer();
    this.#close();
    this.pipe.close();
    this.#onEnd?.();
  }

  #deliver(message, handle) {
    if (isInternal(message)) {
      if (message.cmd.startsWith('NODE_SOCKET_')) handles().answer(this, message);
      this.#target.emit('internalMessage', message, handle);
    } else if (this.#unheard.length > 0 || !this.#target.emit('message', message, handle)) {
      this.#unheard.push([message, handle]);
    }
  }

  #replay() {
    for (const [message, handle] of this.#unheard.splice(0)) this.#deliver(message, handle);
  }

  /** callback gets null or an error, on a later tick. */
  send(message, sent, options, callback) {
    if (this.#transfer !== null) return this.#transfer.waiting.push([message, sent, options, callback]) === 1;
    const parcel = sent ? handles().pack(this, message, sent, options) : null;
    if (parcel === null) return this.#write(message, null, callback);
    this.#transfer = { confirm: parcel.confirm, waiting: [] };
    return this.#write(parcel.message, parcel.handle, (error) => {
      if (error) this.#finishTransfer();
      callback(error);
    });
  }

  #write(message, handle, callback) {
    const frame = this.#format.encode(message);
    const done = (error) => {
      this.#writing--;
      nextTick(callback, error ?? null);
      this.closeWhenIdle();
    };
    this.#writing++;
    if (handle) binding.writePassing(this.pipe, require('buffer').Buffer.from(frame), handle.fd ?? -1, done);
    else this.pipe.write(frame, 'utf8', done);
    return this.pipe.writeQueueSize < BACKLOG_LIMIT;
  }

  #finishTransfer() {
    if (this.#transfer === null) return;
    const { confirm, waiting } = this.#transfer;
    this.#transfer = null;
    confirm();
    for (const args of waiting) this.send(...args);
    this.closeWhenIdle();
  }

  /** After disconnect(), what was already sent still goes out. */
  closeWhenIdle() {
    if (!this.#target.connected && this.#writing === 0 && this.#transfer === null) this.#close();
  }

  #close() {
    if (this.#closed) return;
    this.#closed = true;
    this.#target.channel = null;
    nextTick(() => {
      this.pipe.close();
      this.onDisconnect?.();
      this.#target.emit('disconnect');
    });
  }
}

/** Gives target send(), disconnect(), connected and channel. */
function attach(target, pipe, serialization, onEnd) {
  const channel = new Channel(target, pipe, serialization, onEnd);
  const emitError = (error) => error && target.emit('error', error);
  target.connected = true;
  target.channel = Object.assign(new EventEmitter(), { fd: pipe.fd, ref: () => pipe.ref(), unref: () => pipe.unref() });

  target.send = function send(message, ...rest) {
    const callbackAt = rest.findIndex((arg) => typeof arg === 'function');
    const [sent, options = {}] = callbackAt < 0 ? rest : rest.slice(0, callbackAt);
    const callback = rest[callbackAt] ?? emitError;
    validateObject(options, 'options');
    if (!target.connected) {
      nextTick(callback, nodeError(Error, 'ERR_IPC_CHANNEL_CLOSED', 'Channel closed'));
      return false;
    }
    if (message === undefined) throw missingArgs('message');
    if (!SENDABLE.includes(typeof message)) throw invalidArgType('message', SENDABLE, message);
    if (sent) handles().checkSendable(sent);
    return channel.send(message, sent, options, callback);
  };

  target.disconnect = function disconnect() {
    if (!target.connected) {
      emitError(nodeError(Error, 'ERR_IPC_DISCONNECTED', 'IPC channel is already disconnected'));
      return;
    }
    target.connected = false;
    channel.closeWhenIdle();
  };
}

/** Connects a forked child. The channel keeps it alive only while it listens, unless told otherwise. */
function attachToProcess(process) {
  const { NODE_CHANNEL_FD: fd, NODE_CHANNEL_SERIALIZATION_MODE: serialization } = process.env;
  delete process.env.NODE_CHANNEL_FD;
  delete process.env.NODE_CHANNEL_SERIALIZATION_MODE;
  const pipe = binding.createPipe();
  pipe.open(Number(fd));
  pipe.unref();
  attach(process, pipe, serialization === 'advanced' ? serialization : 'json');

  let listeners = 0;
  let chosen = false;
  const count = (change) => (event) => {
    if (chosen || (event !== 'message' && event !== 'disconnect')) return;
    listeners += change;
    pipe[listeners > 0 ? 'ref' : 'unref']();
  };
  process.on('newListener', count(1)).on('removeListener', count(-1));
  for (const name of ['ref', 'unref']) {
    process.channel[name] = () => {
      chosen = true;
      pipe[name]();
    };
  }
  if (process.env.NODE_UNIQUE_ID) require('../cluster/shared.js').joinCluster();
}

module.exports = { attach, attachToProcess };
