// Each function first grows hot on ordinary values, and then meets the awkward ones.
const vm = require('node:vm');

function attempt(run, ...args) {
  try {
    const result = run(...args);
    return Object.is(result, -0) ? '-0' : String(result);
  } catch (error) {
    return error.name;
  }
}

function heat(run, ...args) {
  for (let i = 0; i < 200; i++) attempt(run, ...args);
  return run;
}

function report(title, run, inputs) {
  for (const input of inputs) heat(run, input);
  console.log(title, inputs.map((input) => attempt(run, input)).join(' '));
}

const numbers = [0, -0, 1, -7, -8, 2 ** 31, -(2 ** 53), 2 ** 53, 1.5, NaN, -Infinity, '3', null, undefined, true, 2n];
report('negate', (x) => -x, numbers);
report('invert', (x) => ~x, numbers);
report('remainder', (x) => x % 4, numbers);
report('equal', (x) => [x === 1.5, x == 1, x !== -1, true === x, x != null].map(Number).join(''), numbers);
report('default', (x) => ((given = 'default', other = given) => other)(x), numbers);
report('coalesce', (x) => (x ?? 'missing') + (x?.constructor.name ?? '?'), numbers);

const functions = [() => {}, class {}, async () => {}, function* () {}, Math.abs, Object, heat.bind(), new Proxy(heat, {})];
const objects = [{}, [], Math, /x/, new Map(), new Date(0), Error(), Object(1), new Proxy({}, {}), Object.create(null)];
const everything = [...functions, ...objects, 'é', Symbol(), 1n, 0.5, null, false];
report('typeof', (x) => typeof x, everything);
report('identity', (x) => everything.filter((other) => other === x).length, everything);

// Typed arrays
const classes = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array];
for (const Class of [...classes, Float32Array, Float64Array, BigInt64Array]) {
  const view = new Class(new ArrayBuffer(64), 16, 2);
  const storeAndRead = (x) => {
    view[1] = view[2] = view[-1] = x;
    return [view[0], Object.is(view[1], -0) ? '-0' : view[1], view[2], view[-1]].join();
  };
  report(Class.name, storeAndRead, [...numbers, 128, 300, 40000, -(2 ** 31) - 1]);
}

const measure = heat((view) => `${view.length}:${view[3]}`, new Uint8Array(4));
const buffer = new ArrayBuffer(8, { maxByteLength: 16 });
const [tracking, fixed] = [new Uint8Array(buffer), new Uint8Array(buffer, 2, 4)];
for (const change of [() => buffer.resize(16), () => buffer.resize(3), () => buffer.resize(8), () => buffer.transfer()]) {
  change();
  console.log(measure(tracking), measure(fixed));
}
class Short extends Uint8Array {}
heat(measure, new Short(4));
Object.defineProperty(Short.prototype, 'length', { get: () => 'inherited' });
console.log(measure(new Short(4)), measure(Object.defineProperty(new Uint8Array(4), 'length', { value: 'own' })));
console.log(attempt(measure, Object.create(Uint8Array.prototype)), measure(Object.setPrototypeOf(new Uint8Array(4), null)));

// Objects of goja's own kinds, with no properties until they gain one
for (const make of [() => new Map(), () => new WeakSet(), () => new Date(), () => () => {}, () => Promise.resolve()]) {
  const read = heat((o) => typeof o.toString, make());
  console.log(read(Object.assign(make(), { toString: 1 })), read(Object.setPrototypeOf(make(), null)), read(make()));
}

const lengthOf = heat((o) => o.length, Array.prototype);
const heir = Object.setPrototypeOf({}, Array.prototype);
heat(lengthOf, heir);
Array.prototype[4] = 0;
const lengths = [lengthOf(Array.prototype), lengthOf(heir)];
Array.prototype.length = 0;
console.log(lengths);

// Globals that come to be hidden
globalThis.setting = 'global';
const readSetting = heat(vm.runInThisContext('() => setting'));
const readWithin = vm.runInThisContext('(scope) => { with (scope) return () => setting; }');
const readAfter = heat(vm.runInThisContext('(code) => { eval(code); return (() => setting)(); }'), '');
heat(readWithin({}));
console.log(readWithin({ setting: 'with' })(), readAfter('var setting = "eval"'), readAfter(''));
delete globalThis.setting;
console.log(attempt(readSetting));
globalThis.setting = 'again';
heat(readSetting);
vm.runInThisContext('let setting = "lexical"');
console.log(readSetting());

// Promise.all asks what it must, although it makes fewer promises
const asked = [];
class Counted extends Promise {
  constructor(executor) {
    super(executor);
    asked.push('species');
  }
}
const ownThen = Object.assign(Promise.resolve(2), { then: (resolve) => resolve('own then') });
const constructors = [Promise, Counted];
const fickle = Object.defineProperty(Promise.resolve(3), 'constructor', { get: () => constructors.shift() });
const spy = Object.assign(Promise.resolve(), {
  then(resolve, reject) {
    asked.push(Object.getOwnPropertyNames(reject), reject.length, reject.name);
    resolve();
  },
});
Promise.all([1, ownThen, fickle, spy]).then((values) => console.log(values, asked));
