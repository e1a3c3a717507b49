// random-backoff.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const { sleep } = require('./fixtures/helpers.cjs');

let retried = false;
const retry = sleep(Math.random() * 110).then(() => (retried = true));

Promise.all([retry, sleep(100)]).then(() => assert.ok(retried));
