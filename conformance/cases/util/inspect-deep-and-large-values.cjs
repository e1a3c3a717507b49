const { inspect } = require('util');
const { createHash } = require('crypto');

function summarize(value, options) {
  const text = inspect(value, { depth: null, maxArrayLength: null, ...options });
  console.log(text.length, createHash('sha1').update(text).digest('hex'));
}

let chain = {};
for (let link = 0; link < 300; link++) chain = { link, next: chain };
const rows = Array.from({ length: 8 }, () => Array.from({ length: 400 }, (_, id) => ({ id, tags: ['a', 'b'], text: 'x'.repeat(40) })));
for (const options of [{}, { compact: true }, { colors: true }, { sorted: true }]) {
  summarize(chain, options);
  summarize({ rows }, options);
}
