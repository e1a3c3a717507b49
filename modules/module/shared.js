// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './mapped_stacks.js': ['getSourceMapsSupport', 'setSourceMapsEnabled'],
});
