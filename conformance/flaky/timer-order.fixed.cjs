// timer-order.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');

let token;

setTimeout(() => (token = 'fresh'), 10);
setTimeout(() => assert.strictEqual(token, 'fresh'), 20);
