// Prints a short hash of how each generated value inspects, ten to a line after
// the first one's seed. Give seeds as arguments to see those values in full.
const { inspect } = require('util');
const { createHash } = require('crypto');
const { generate } = require('./fixtures/generator.cjs');

const VALUES = 1000;
const PER_LINE = 10;

function render(seed) {
  const { value, options } = generate(seed);
  return inspect(value, options);
}

const seeds = process.argv.slice(2).map(Number);
for (const seed of seeds) console.log(seed, generate(seed).options, `\n${render(seed)}`);

for (let first = 0; seeds.length === 0 && first < VALUES; first += PER_LINE) {
  const hashes = Array.from({ length: PER_LINE }, (_, offset) => createHash('sha1').update(render(first + offset)).digest('hex'));
  console.log(first, hashes.map((hash) => hash.slice(0, 6)).join(' '));
}
