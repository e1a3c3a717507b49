// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './clone.js': ['structuredClone'],
  './message_event.js': ['MessageEvent', 'receivedEvent'],
  './port.js': ['MessageChannel', 'MessagePort'],
  './stdin.js': ['openStdin'],
  './stream_transfer.js': ['transferStream'],
  './threads.js': ['newThread', 'startData'],
});
