// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './abort.js': ['AbortController', 'AbortSignal'],
  './abort_transfer.js': ['transferableAbortController', 'transferableAbortSignal'],
  './await.js': ['iterateEvents'],
  './event.js': ['Event'],
  './event_target.js': ['EventTarget', 'defineEventHandler', 'dispatch', 'initEventTarget', 'listenerRules'],
  './listeners.js': ['onAbort'],
  './node_event_target.js': ['NodeEventTarget', 'kCreateEvent'],
  './symbols.js': ['kListenersChanged'],
});
