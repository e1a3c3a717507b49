// Every program that touches `process` compiles this file, so the methods are in Go and the rest loads lazily.
const { exportLazily } = require('internal/runtime');

function EventEmitter(options) {
  EventEmitter.init.call(this, options);
}
binding.defineStatics(EventEmitter);

module.exports = Object.assign(EventEmitter, {
  EventEmitter,
  usingDomains: false,
  captureRejectionSymbol: Symbol.for('nodejs.rejection'),
});

exportLazily(EventEmitter, require, {
  './await.js': ['once', 'on'],
  './listeners.js': ['addAbortListener', 'getEventListeners', 'listenerCount', 'getMaxListeners', 'setMaxListeners'],
  './async_resource.js': ['EventEmitterAsyncResource'],
});
