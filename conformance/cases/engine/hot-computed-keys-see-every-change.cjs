// Generated programs use symbols and computed names in hot functions, on objects with and without a prototype, and on
// emitters. Each line sums up what a hundred programs saw. Arguments: the first seed, the count, and `all` to print everything.
const EventEmitter = require('node:events');

const [first = 1, count = 400] = process.argv.slice(2, 4).map(Number);
const printsAll = process.argv[4] === 'all';

let state;
function random(limit) {
  state = (Math.imul(state, 1103515245) + 12345) >>> 0;
  return (state >>> 8) % limit;
}
const pick = (list) => list[random(list.length)];

let seen = '';
const describe = (v) => (typeof v === 'function' || (typeof v === 'object' && v !== null) ? typeof v : String(v));
const log = (...values) => void (seen += `${values.map(describe).join()};`);

const symbols = Array.from({ length: 40 }, (_, i) => Symbol(`s${i}`));
const key = () => pick(['a', 'b', 'unnamed', 'é', '0', '_maxListeners', ...symbols.slice(0, 5)]);
const isOurs = (k) => (typeof k === 'symbol' ? symbols.includes(k) : !k.startsWith('_events'));
const keysOf = (o) => Reflect.ownKeys(o).filter(isOurs);

const read = (o, k) => o[k];
const unpack = (o, k, { [k]: value, a: other } = o) => [value, other];
const named = (o) => [o.a, o.b, o.missing];
const call = (o) => o.a();
function write(o, k, v) {
  o[k] = v;
}
function writeStrictly(o, k, v) {
  'use strict';
  return (o[k] = v);
}
function writeNamed(o, v) {
  o.b = v;
}

class Private {
  #own = 1;
  static read = (o) => #own in o && o.#own++;
}
function Old() {}

function run() {
  const root = { __proto__: null, a: 1 };
  const parent = { __proto__: root, [symbols[0]]: 2 };
  Old.prototype = parent;
  class Emitter extends EventEmitter {}
  const makers = [
    () => ({}),
    () => ({ __proto__: null }),
    () => ({ __proto__: null, ...pick(objects) }),
    () => ({ ...pick(objects) }),
    () => new Old(),
    () => new Private(),
    () => new Emitter(),
    () => new Emitter()._events,
  ];
  const objects = [new Old(), { __proto__: null }, new Emitter()];
  const one = () => pick(objects);
  const holder = () => (random(2) ? one() : pick([root, parent, Emitter.prototype]));
  const define = (attributes) => Object.defineProperty(holder(), key(), { ...attributes, configurable: true });
  const watching = { set: (target, k, v, receiver) => (log('trap', k), Reflect.set(target, k, v, receiver)) };
  const steps = [
    () => void (objects[random(objects.length)] = random(8) ? pick(makers.slice(0, 2).concat(makers.slice(4)))() : copy()),
    () => read(one(), key()),
    () => read(one(), key()),
    () => log(...unpack(one(), key())),
    () => log(...named(one())),
    () => call(one()),
    () => write(holder(), key(), random(100)),
    () => write(one(), key(), random(100)),
    () => writeStrictly(one(), key(), random(100)),
    () => writeNamed(one(), random(100)),
    () => symbols.slice(0, random(symbols.length)).forEach((symbol, i) => write(objects[0], symbol, i)),
    () => log(...symbols.map((symbol) => read(objects[0], symbol))),
    () => key() in one(),
    () => Object.hasOwn(one(), key()),
    () => Private.read(one()),
    () => random(2) && delete holder()[key()],
    () => random(3) || log(...keysOf(one())),
    () => random(3) || define({ get: () => 7, set: random(2) ? (v) => log('set', v) : undefined }),
    () => random(3) || define({ value: 8, writable: random(2) === 0 }),
    () => random(9) || Object.preventExtensions(one()),
    () => random(3) || Object.setPrototypeOf(one(), pick([null, parent, root, new Proxy(parent, watching)])),
    () => new Emitter().getMaxListeners(),
    () => new Emitter().on(pick(symbols), log).once('a', log).emit('a', 9),
  ];
  // An emitter's own fields differ from Node's, so none is copied.
  const copy = () => (objects.some((o) => Object.hasOwn(o, '_events')) ? {} : pick(makers.slice(2, 4))());
  for (let i = 0; i < 80; i++) {
    try {
      log(pick(steps)());
    } catch (error) {
      log(error.name);
    }
  }
}

let sum = 0;
for (let seed = first; seed < first + count; seed++) {
  state = seed * 7919;
  seen = '';
  run();
  for (let i = 0; i < seen.length; i++) sum = (Math.imul(sum, 31) + seen.charCodeAt(i)) | 0;
  if (printsAll) console.log(seed, seen);
  else if (seed % 100 === 0) console.log(seed, sum);
}
