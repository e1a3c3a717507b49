// A test that passes nearly every time. Try: minijs --find-races flaky.test.js
const assert = require('node:assert');
const fs = require('node:fs/promises');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');

let uploaded = 0;

async function upload(file) {
  uploaded += (await fs.stat(file)).size;
}

test('counts the bytes of two uploads', async () => {
  const first = upload(__filename);
  await sleep(20);
  await Promise.all([first, upload(__filename)]);
  assert.strictEqual(uploaded, 2 * (await fs.stat(__filename)).size);
});
