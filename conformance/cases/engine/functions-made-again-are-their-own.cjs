// The second function from one place in a source, and an executor's two, are made in quicker ways.
const describe = (f) => [Object.getOwnPropertyDescriptor(f, 'name'), Object.getOwnPropertyDescriptor(f, 'length'), Object.keys(f), 'prototype' in f, Object.isExtensible(f)];
const changes = [
  () => {},
  (f) => Object.defineProperty(f, 'name', { value: 'renamed', enumerable: true }),
  (f) => delete f.length && delete f.name && Object.assign(f, { b: 1, 0: 2 }),
  (f) => Object.freeze(f),
  () => {},
];
const makers = [
  () => function plain(a, b) {},
  () => (a) => a,
  () => {
    let given;
    new Promise((resolve) => (given = resolve));
    return given;
  },
];
for (const make of makers) {
  for (const change of changes) {
    const f = make();
    console.log(`${f}`);
    change(f);
    console.log(JSON.stringify(describe(f)), Object.isFrozen(f), f instanceof Function);
  }
}

class Base {
  greet() {
    return 'hello';
  }
}
class Derived extends Base {
  #id;
  constructor(id) {
    (() => super())();
    this.#id = id;
    this.tell = () => () => [super.greet(), this.#id, new.target.name, arguments[0]];
  }
}
for (const Class of [Derived, class Further extends Derived {}, Derived]) console.log(new Class(Class.name.length).tell()());

const show = (name, promise) => promise.then((value) => console.log(name, 'gives', value), (error) => console.log(name, 'fails', error.name ?? error));
show('first call', new Promise((resolve, reject) => [resolve(1), reject(2), resolve(3)]));
show('thenable', new Promise((resolve, reject) => [resolve(Promise.resolve(4)), reject(5)]));
show('throw', new Promise(() => null.property));
show('late throw', new Promise((resolve) => resolve().property));
show('rejection', new Promise((resolve, reject) => [reject(6), resolve(7)]));
const { promise, resolve } = Promise.withResolvers();
show('itself', promise, resolve(promise));
