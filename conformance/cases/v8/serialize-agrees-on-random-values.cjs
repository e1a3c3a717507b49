const { createHash } = require('node:crypto');
const { isDeepStrictEqual } = require('node:util');
const { deserialize, serialize } = require('node:v8');

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const several = (depth) => Array.from({ length: below(4) }, () => make(depth - 1));
const leaves = [() => (below(1e9) - 5e8) | 0, () => BigInt(below(1e9)) ** 3n, () => String.fromCharCode(below(600), below(90)), () => null];
const branches = [
  (depth) => ({ ...several(depth), text: 'x' }),
  (depth) => new Map(several(depth).map((value) => [make(0), value])),
  (depth) => new Set(several(depth)),
  () => Buffer.alloc(below(5), below(256)),
];
const make = (depth) => (depth > 0 ? branches : leaves)[below(4)](depth);

const hash = createHash('sha1');
let changed = 0;
for (let round = 0; round < 200; round++) {
  const value = make(3);
  const bytes = serialize(value);
  hash.update(bytes);
  if (!isDeepStrictEqual(deserialize(bytes), value)) changed++;
}
console.log(hash.digest('hex'), changed);
