// Two clients count by GET and then SET, on the Redis server at REDIS_PORT. One increment can be lost.
// Explained by: the server at port
'use strict';
const assert = require('node:assert');
const { sleep } = require('./fixtures/helpers.cjs');

const Redis = require('ioredis');

const key = `visits:${process.pid}`;
const [a, b] = [0, 1].map(() => new Redis(Number(process.env.REDIS_PORT), '127.0.0.1'));

async function count(redis) {
  const visits = Number(await redis.get(key)); // races
  await redis.set(key, visits + 1); // races
}

(async () => {
  await Promise.all([a.del(key), b.ping()]);
  await Promise.all([count(a), sleep(40).then(() => count(b))]);
  assert.strictEqual(await a.get(key), '2');
  await Promise.all([a.quit(), b.quit()]);
})();
