// A timer of 20 ms starts before one of 10 ms. A stall between the two starts makes it the first to run.
// Explained by: the variable `token`
'use strict';
const assert = require('node:assert');

let token;

setTimeout(() => assert.strictEqual(token, 'fresh'), 20); // races
setTimeout(() => (token = 'fresh'), 10); // races
