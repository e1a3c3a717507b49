// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './colors.js': ['getColorDepth', 'hasColors'],
  './stdio.js': ['openOutput', 'openStdin'],
});
