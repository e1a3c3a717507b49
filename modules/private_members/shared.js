// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './bindings.js': ['legacyBinding'],
  './handle.js': ['addNodeMethods', 'isDiverted', 'startConnecting'],
  './tls_handle.js': ['letScriptShakeHands', 'noteSession', 'showOptions'],
});
