// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './channel.js': ['attachToProcess'],
  './sync.js': ['syncSpawner'],
});
