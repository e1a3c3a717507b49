// The Worker class.
const EventEmitter = require('events');
const { nodeError, notSupported } = require('internal/errors');
const { deprecate, nextTick } = require('internal/runtime');
const { validateString } = require('internal/validators');
const process = require('process');
const { transferListOf } = require('./clone.js');
const { environmentData } = require('./environment_data.js');
const { MessageChannel } = require('./port.js');
const { settingsOf } = require('./worker_settings.js');

const { kHandle, newThread } = binding;

const OUTPUT_NAMES = { 1: 'stdout', 2: 'stderr' };

class Worker extends EventEmitter {
  // Null once the worker has exited.
  #thread;
  #name;
  // The handle of this side's port.
  #port;
  #stdin = null;
  // By descriptor, the streams that a script has asked for. Other output goes straight to the process's.
  #outputs = {};

  performance = {
    eventLoopUtilization: (later, earlier) =>
      require('../perf_hooks/shared.js').utilizationOf(this.#thread?.loopTimes ?? { started: 0 }, later, earlier),
  };

  constructor(filename, options = {}) {
    super();
    const settings = settingsOf(filename, options);
    this.#name = options.name ? validateString(options.name, 'options.name').trim() : '';
    if (Object.values(options.resourceLimits ?? {}).some((limit) => limit !== undefined)) {
      process.emitWarning('The resourceLimits of a Worker are not supported by minijs, and have no effect');
    }
    const transfer = [...(options.transferList ?? [])];
    this.#thread = newThread();
    this.#thread.onevent = (type, value, fd) => this.#onThreadEvent(type, value, fd);
    this.#start(settings, options, transfer);
    if (options.stdout) this.#output(1, false);
    if (options.stderr) this.#output(2, false);
    nextTick(() => process.emit('worker', this));
    require('diagnostics_channel').channel('worker_threads').publish({ worker: this });
  }

  #start(settings, { stdin, workerData }, transfer) {
    const { port1, port2: parentPort } = new MessageChannel();
    const input = stdin ? new MessageChannel() : undefined;
    const data = { parentPort, stdinPort: input?.port2, workerData, environmentData, threadName: this.#name };
    try {
      this.#thread.start(settings, data, [parentPort, ...(input ? [input.port2] : []), ...transfer]);
    } catch (error) {
      port1.close();
      input?.port1.close();
      throw error;
    }
    if (input) this.#stdin = require('./stdin.js').feedStdin(input.port1);
    this.#port = port1[kHandle];
    this.#port.onevent = (type, value) => type === 'close' || this.#emitFromPort(type, value);
    // Messages wait for a listener, and a listener holds the loop even after unref().
    const onListenerChange = (listening) => (type) => {
      if (type !== 'message' || this.listenerCount(type) > 0) return;
      this.#port.setReceiving(listening);
      this.#port.setRef(listening);
    };
    this.on('newListener', onListenerChange(true)).on('removeListener', onListenerChange(false));
  }

  #onThreadEvent(type, value, fd) {
    if (type === 'online') this.#emitFromPort('online');
    else if (type === 'output' && this.#outputs[fd]) this.#outputs[fd].push(value);
    else if (type === 'output') process[OUTPUT_NAMES[fd]].write(value);
    else if (type === 'exit') this.#onExit(value);
    else {
      this.#port.flush();
      if (type !== 'ended')
        this.#emitFromPort('error', type === 'error' ? require('./thrown.js').rebuild(value) : value);
    }
  }

  // As with any event of a port, what a listener throws is thrown again on a tick.
  #emitFromPort(...event) {
    try {
      this.emit(...event);
    } catch (error) {
      nextTick(() => {
        throw error;
      });
    }
  }

  #onExit(code) {
    this.#thread = null;
    this.#port.close();
    for (const stream of Object.values(this.#outputs)) stream.push(null);
    this.emit('exit', code);
    this.removeAllListeners();
  }

  #output(fd, forwarded) {
    if (this.#outputs[fd]) return this.#outputs[fd];
    const stream = new (require('stream').Readable)({ read() {} });
    if (forwarded) stream.on('data', (chunk) => process[OUTPUT_NAMES[fd]].write(chunk));
    if (this.#thread) this.#thread.capture(fd);
    else stream.push(null);
    return (this.#outputs[fd] = stream);
  }

  get stdin() {
    return this.#stdin;
  }

  get stdout() {
    return this.#output(1, true);
  }

  get stderr() {
    return this.#output(2, true);
  }

  get threadId() {
    return this.#thread?.id ?? -1;
  }

  get threadName() {
    return this.#thread && this.#name;
  }

  get resourceLimits() {
    return {};
  }

  postMessage(value, transfer) {
    if (this.#thread) this.#port.post(value, transferListOf(transfer));
  }

  terminate(callback) {
    if (typeof callback === 'function') {
      deprecate('Passing a callback to worker.terminate() is deprecated. It returns a Promise instead.', 'DEP0132');
      if (this.#thread) this.once('exit', (code) => callback(null, code));
    }
    if (!this.#thread) return Promise.resolve();
    this.#thread.setRef(true);
    this.#thread.stop();
    return new Promise((resolve) => this.once('exit', resolve));
  }

  async [Symbol.asyncDispose]() {
    await this.terminate();
  }

  ref() {
    this.#thread?.setRef(true);
    this.#port.setRef(true);
  }

  unref() {
    this.#thread?.setRef(false);
    this.#port.setRef(false);
  }
}

// These measure a V8 isolate or a system thread, and a worker here is neither.
for (const name of ['cpuUsage', 'getHeapSnapshot', 'getHeapStatistics', 'startCpuProfile', 'startHeapProfile']) {
  Worker.prototype[name] = async function () {
    if (this.threadId === -1) throw nodeError(Error, 'ERR_WORKER_NOT_RUNNING', 'Worker instance not running');
    throw notSupported(`worker.${name}()`);
  };
}

module.exports = { Worker };
