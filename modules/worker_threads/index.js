// require('worker_threads').
const { notSupported, plainError } = require('internal/errors');
const { exportLazily } = require('internal/runtime');
const { environmentData } = require('./environment_data.js');

const { isMarkedAsUntransferable, kHandle, markAsUncloneable, markAsUntransferable, startData, threadId } = binding;

function receiveMessageOnPort(port) {
  const handle = port?.[kHandle] ?? require('./broadcast_channel.js').handleOfChannel(port);
  if (!handle)
    throw plainError(TypeError, 'ERR_INVALID_ARG_TYPE', 'The "port" argument must be a MessagePort instance');
  return handle.receive();
}

function setEnvironmentData(key, value) {
  if (value === undefined) environmentData.delete(key);
  else environmentData.set(key, value);
}

function moveMessagePortToContext(port) {
  if (port?.[kHandle]?.closing)
    throw plainError(Error, 'ERR_CLOSED_MESSAGE_PORT', 'Cannot send data on closed MessagePort');
  throw notSupported('moveMessagePortToContext()');
}

Object.assign(exports, {
  isMainThread: threadId === 0,
  isInternalThread: false,
  threadId,
  threadName: startData.threadName ?? '',
  parentPort: startData.parentPort ?? null,
  workerData: threadId === 0 ? null : startData.workerData,
  resourceLimits: {},
  SHARE_ENV: Symbol.for('nodejs.worker_threads.SHARE_ENV'),
  getEnvironmentData: (key) => environmentData.get(key),
  setEnvironmentData,
  markAsUncloneable,
  markAsUntransferable,
  isMarkedAsUntransferable,
  moveMessagePortToContext,
  receiveMessageOnPort,
  postMessageToThread: (...args) => require('./thread_messaging.js').postMessageToThread(...args),
});

exportLazily(exports, require, {
  './worker.js': ['Worker'],
  './port.js': ['MessageChannel', 'MessagePort'],
  './broadcast_channel.js': ['BroadcastChannel'],
  './locks.js': ['locks'],
});
