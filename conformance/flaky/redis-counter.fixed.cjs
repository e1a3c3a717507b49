// redis-counter.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const { sleep } = require('./fixtures/helpers.cjs');

const Redis = require('ioredis');

const key = `visits:${process.pid}`;
const [a, b] = [0, 1].map(() => new Redis(Number(process.env.REDIS_PORT), '127.0.0.1'));

async function count(redis) {
  await redis.incr(key);
}

(async () => {
  await Promise.all([a.del(key), b.ping()]);
  await Promise.all([count(a), sleep(40).then(() => count(b))]);
  assert.strictEqual(await a.get(key), '2');
  await Promise.all([a.quit(), b.quit()]);
})();
