// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './arguments.js': ['handleFromDescriptor', 'isHandle', 'normalizeArgs', 'timeoutFrom', 'validatePort'],
  './listen.js': ['kListening'],
  './socket.js': ['Socket', 'adopt'],
});
