// Array methods ask a Proxy whether an element is there before they read it.
const traps = [];
const logged = (name) => (target, key) => (traps.push(`${name} ${String(key)}`), Reflect[name](target, key));
const list = new Proxy(Object.assign(Array(3), { 0: 'a', 2: 'c' }), { get: logged('get'), has: logged('has') });
const isText = (element) => typeof element === 'string';
for (const method of ['forEach', 'map', 'filter', 'some', 'every', 'reduce', 'reduceRight']) {
  console.log(method, list[method](isText), traps.splice(0).join());
}
console.log(list.slice(-2), [0].concat(list), list.at(1), traps.splice(0).join());

console.log(Object.getOwnPropertyDescriptors([1, 2]).length);

const parent = {};
const mark = Symbol('mark');
Reflect.set(Object.create(parent), mark, 1, parent);
console.log(parent, mark in {});
