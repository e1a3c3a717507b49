// What a worker's globalThis has and a window lacks.
const { defineEventHandler } = require('../events/shared.js');
const { startData } = require('../worker_threads/shared.js');
const { forward } = require('./ports.js');

const { messages, errors, name, url } = startData;

binding.baseURL = url;
Object.assign(globalThis, {
  name,
  postMessage: (...args) => messages.postMessage(...args),
  close: binding.closeWorker,
});
delete globalThis.requestIdleCallback;
delete globalThis.cancelIdleCallback;
defineEventHandler(globalThis, 'message');
defineEventHandler(globalThis, 'messageerror');
forward(messages, globalThis);

// The error itself may not be cloneable, so it travels as text.
exports.escalate = (place, error) => errors.postMessage({ place, printed: require('util').format(error) });
