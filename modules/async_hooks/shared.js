// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, { './promise_hooks.js': ['promiseHooks'] });
