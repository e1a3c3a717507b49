// module.register: asynchronous hooks run on a thread of their own, while the loader waits for them.
const { nodeError } = require('internal/errors');
const process = require('process');
const { MessageChannel, Worker, receiveMessageOnPort } = require('worker_threads');
const { registerHooks } = require('./hooks.js');
const { outcomeOf, unwrap, withoutCommonJSSource } = require('./hooks_thread.js');

const { port1: port, port2: threadPort } = new MessageChannel();
// How many messages the thread has sent.
const sent = new Int32Array(new SharedArrayBuffer(4));
let received = 0;
let hasEnded = false;

function receive() {
  Atomics.wait(sent, 0, received++);
  return receiveMessageOnPort(port).message;
}

// Meanwhile the thread may ask for the loader's own step, which is `next`.
function ask(step, args, next, transferList) {
  if (!hasEnded) port.postMessage({ step, args }, transferList);
  while (!hasEnded) {
    const message = receive();
    if (message.ended) hasEnded = true;
    else if (message.next) port.postMessage(outcomeOf(() => next(...message.next)));
    else return unwrap(message);
  }
  throw nodeError(
    Error,
    'ERR_WORKER_NOT_RUNNING',
    'The thread of module.register() ended before its hook had answered',
  );
}

// The hooks see imports, and what is required by CommonJS whose source they supplied.
const supplied = new Set();
const requiredBySupplied = new Set();

function resolve(specifier, context, next) {
  const isImport = context.conditions.includes('import');
  if (!isImport && !supplied.has(context.parentURL)) return next(specifier, context);
  const result = ask('resolve', [specifier, context], next);
  if (!isImport) requiredBySupplied.add(result.url);
  return { ...result, shortCircuit: true };
}

function load(url, context, next) {
  if (!context.conditions.includes('import') && !requiredBySupplied.delete(url)) return next(url, context);
  const result = ask('load', [url, context], (...args) => withoutCommonJSSource(next(...args)));
  if (result.format === 'commonjs' && result.source == null) return next(url, { format: result.format });
  if (result.format === 'commonjs') supplied.add(url);
  return { ...result, shortCircuit: true };
}

// With the flags that brought us here, the thread would register hooks again.
new Worker(`require('node:module')[Symbol.for('minijs.serveHooks')]()`, {
  eval: true,
  execArgv: [],
  env: { ...process.env, NODE_OPTIONS: '' },
  workerData: { port: threadPort, sent },
  transferList: [threadPort],
}).unref();
registerHooks({ resolve, load });

function register(specifier, parent, options) {
  if (typeof parent === 'object' && parent !== null && parent.href === undefined) {
    [parent, options] = [parent.parentURL, parent];
  }
  ask('register', [`${specifier}`, `${parent ?? 'data:'}`, options?.data], undefined, options?.transferList);
}

function registerFromFlag(specifier) {
  const advice = '`--experimental-loader` may be removed in the future; instead use `register()`';
  process.emitWarning(advice, 'ExperimentalWarning');
  register(specifier, require('url').pathToFileURL(`${process.cwd()}/`));
}

module.exports = { register, registerFromFlag };
