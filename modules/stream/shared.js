// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './lifecycle.js': ['fail'],
  './status.js': ['isWritable'],
  './to_web.js': ['duplexToWeb'],
});
