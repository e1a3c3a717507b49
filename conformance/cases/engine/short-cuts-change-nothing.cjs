// The quick paths for integers, elements, templates, keys and promises agree with the general ones.
const { createHash } = require('crypto');
const { inspect } = require('util');

const VALUES = [0, -0, 1, -1, 7, -7, 33, 2 ** 31, -(2 ** 31), 2 ** 53 - 1, 1 - 2 ** 53, 0.5, '3', null, undefined];
for (const operator of ['+', '-', '%', '&', '|', '<<', '>>', '<', '<=', '>', '>=', '==', '===', '!=', '!==']) {
  const shapes = ['a @ b', 'a @ 3', '3 @ b', 'c @ a', '[a][0] @ b', '[a][0] @ [b][0]', '(a ? b : c) @ 1'];
  const uses = shapes.map((shape) => shape.replace('@', operator)).flatMap((text) => [text, `${text} ? 'y' : 'n'`]);
  // Compiled as a module, like any file.
  const holder = new module.constructor('operators');
  holder._compile(`exports.run = (a, b) => { let c = b; c++; return [${uses}]; }`, 'operators.js');
  const results = VALUES.flatMap((a) => [holder.exports.run(a), ...VALUES.map((b) => holder.exports.run(a, b))]);
  console.log(operator, createHash('sha1').update(inspect(results, { maxArrayLength: null })).digest('hex'));
}

const attempt = (body) => {
  try {
    console.log(body());
  } catch (error) {
    console.log(`${error}`);
  }
};
attempt(() => {
  const early = late + 1;
  let late = early;
});
attempt(() => {
  'use strict';
  const frozen = Object.freeze([1]);
  frozen[0] = 2;
});
attempt(() => {
  const list = Object.setPrototypeOf([1, , 3], ['a', 'inherited']);
  Object.defineProperty(list, 2, { get: () => 'got', set(value) { console.log('set', value); } });
  list[2] = 4;
  return [list[0], list[1], list[2], list[3], list[-1]];
});

let text = 'é';
for (let i = 0; i < 2000; i++) text = `${text}${i},`.concat(';', i % 2);
console.log(text.length, text.slice(0, 12), text.slice(-12));
attempt(() => {
  for (;;) text = `${text}${text}`;
});

const table = { first: 0 };
for (let i = 0; i < 200; i++) table[i % 3 ? (i * 37) % 200 : `k${i}`] = i;
let visited = 0;
for (const key in table) if (visited++ % 2) delete table[key];
for (const key of [...Object.keys(table).slice(0, 20), ...Object.keys(table).reverse().slice(0, 10)]) delete table[key];
Object.assign(table, { 5: 'again', last: 1 });
console.log(visited, Object.keys(table).join());

const key = Object.freeze({});
const maps = Array.from({ length: 5 }, (_, i) => new WeakMap([[key, i || undefined]]));
const set = new WeakSet([key, Symbol.iterator]);
console.log(maps[0].has(key), maps[0].delete(key), maps[0].delete(key), maps[3].set(key, 'new').get(key));
console.log(maps.map((map) => map.get(key)), set.has(key), set.has({}), set.has(Symbol.iterator), set.delete(key), set.has(key));

(async () => {
  const steps = [];
  const tick = (left) => left && Promise.resolve().then(() => (steps.push('.'), tick(left - 1)));
  tick(14);
  const thenable = Object.create({ then: (resolve) => resolve('thenable') });
  const watched = new Proxy({}, { get: (_, name) => void steps.push(`get ${name}`) });
  for (const value of [1, [], thenable, watched]) {
    steps.push(typeof (await value));
    steps.push(typeof (await Promise.resolve(value).then(() => value)));
  }
  const circular = Promise.resolve().then(() => circular);
  await circular.catch((error) => steps.push(error.name));
  class Special extends Promise {}
  console.log(steps.join(' '), Special.resolve(1).then() instanceof Special);
})();
