// Every program that touches `process` compiles this file, so the methods are in Go and the rest loads lazily.
const { defineLazy } = require('internal/runtime');

function EventEmitter(options) {
  EventEmitter.init.call(this, options);
}
binding.defineStatics(EventEmitter);

module.exports = Object.assign(EventEmitter, {
  EventEmitter,
  usingDomains: false,
  captureRejectionSymbol: Symbol.for('nodejs.rejection'),
});

function exportLazily(file, ...names) {
  for (const name of names) defineLazy(EventEmitter, name, () => require(file)[name]);
}
exportLazily('./await.js', 'once', 'on');
exportLazily('./listeners.js', 'addAbortListener', 'getEventListeners', 'listenerCount');
exportLazily('./listeners.js', 'getMaxListeners', 'setMaxListeners');
exportLazily('./async_resource.js', 'EventEmitterAsyncResource');
