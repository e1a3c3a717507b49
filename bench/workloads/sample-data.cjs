// The same input on every run, for the package workloads.
const words = 'alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa'.split(
  ' ',
);

let seed = 1;
function random(limit) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) % limit;
}

const word = () => words[random(words.length)];

const user = (id) => ({
  id,
  name: `${word()} ${word()}`,
  email: `${word()}${id}@example.com`,
  age: 18 + random(60),
  role: ['admin', 'editor', 'viewer'][random(3)],
  active: random(4) > 0,
  tags: [word(), word(), word()],
  address: { city: word(), zip: String(10000 + random(89999)) },
});

exports.word = word;
exports.users = (count) => Array.from({ length: count }, (_, id) => user(id));
