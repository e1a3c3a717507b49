// A retry waits for a random time of up to 110 ms, and its test allows 100.
// Explained by: Math.random()
'use strict';
const assert = require('node:assert');
const { sleep } = require('./fixtures/helpers.cjs');

let retried = false;
const retry = sleep(Math.random() * 110).then(() => (retried = true));

Promise.race([retry, sleep(100)]).then(() => assert.ok(retried));
