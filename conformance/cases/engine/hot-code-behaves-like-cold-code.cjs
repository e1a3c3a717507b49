// Each function is made hot, and then meets what its shortcuts must give way to.
const vm = require('node:vm');

function hot(action, ...args) {
  for (let i = 0; i < 200; i++) action(...args);
  return action;
}

function show(name, action) {
  try {
    console.log(name, action());
  } catch (error) {
    console.log(name, `${error.name}: ${error.message}`);
  }
}

const places = (error) => error.stack.match(/at (new |get )?[\w.]+ \(.*hot-code.*?\)/g).map((at) => at.replace(/\(.*cjs/, ''));

show('switch', () => {
  const label = hot((n) => {
    let path = '';
    // prettier-ignore
    switch (n) {
      case 1: path += 'a'; // falls through
      case -2: path += 'b'; break;
      case 3: case 4: case 9: return 'c';
      case 1.5: return 'd';
      default: path += 'e'; // falls through
      case '3': return `${path}f`;
    }
    return path;
  }, 9);
  return [1, -2, 3, 9, 5, -3, 10, 1.5, '3', 4 / 4, NaN, null, 2 ** 40].map(label).join();
});

show('strict arguments', () => {
  const collect = hot(function (first) {
    'use strict';
    first = 'changed';
    return first && arguments;
  }, 1);
  const args = collect(1, 2, 3);
  args[1] = 'two';
  args.extra = true;
  const before = [args, [...collect(4, 5)], Reflect.ownKeys(collect(6)), String(collect()), { ...collect(7) }, collect(8)[1]];
  args[5] = delete args[0];
  return [...before, Object.keys(args), JSON.stringify(collect(9)), Object.getOwnPropertyDescriptor(collect(), 'length')];
});

show('sloppy arguments', () => {
  const none = hot(function named() {
    return [arguments.callee === named, arguments.length, arguments[0], Array.prototype.slice.call(arguments, 1)];
  });
  const tied = hot(function (first) {
    arguments[0] = 'tied';
    return first;
  });
  return [none(1, 2), none(...Array(20).keys())[1], tied(1), tied()];
});

show('push', () => {
  const push = hot((list) => [list.push(1), (list[list.length] = 2), list.length], []);
  const seen = [];
  Object.defineProperty(Array.prototype, 2, { set(value) { seen[0] = value; }, configurable: true });
  const results = [push([0]), seen];
  delete Array.prototype[2];
  return [results, push(Object.assign([], { length: 3 })), Reflect.ownKeys([])];
});
show('push on a frozen array', () => hot((list) => list.push(1), [])(Object.freeze([])));

show('for-in', () => {
  const walk = hot((object, change = () => {}) => {
    const keys = [];
    for (const key in object) change(object, keys.push(key));
    return keys.join();
  }, {});
  const hidden = Object.defineProperty({ a: 1, b: 2 }, 'a', { enumerable: false });
  const results = [walk({ a: 1, b: 2, c: 3 }, (object) => delete object.b), walk({ a: 1 }, (object) => (object.z = 1)), walk(hidden)];
  Object.assign(Object.prototype, { a: 0, inherited: 0 });
  results.push(walk({ own: 1, a: 1 }), walk(hidden));
  delete Object.prototype.a;
  delete Object.prototype.inherited;
  return results;
});

show('for-of', () => {
  const walk = hot((list) => {
    const seen = [];
    for (const item of list) if (seen.push(item) === 1) list.push('late');
    return seen;
  }, []);
  return [walk([1, 2]), walk(Array(1)), walk(Object.defineProperty([0], 0, { get: () => 'getter' }))];
});

show('spread', () => {
  const copy = hot((source) => ({ ...source, last: 1 }), { a: 1 });
  const source = { a: 1, last: 0 };
  copy(source).a = 2;
  return [source, copy({ [Symbol.for('s')]: 1 }), copy(Object.defineProperty({}, 'got', { get: () => 3, enumerable: true }))];
});

show('typed arrays', () => {
  const copy = hot((array, index, value) => ((array[index] = value), array[index]), new Int8Array(1), 0, 1);
  const kinds = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Float64Array];
  const detached = new Uint8Array(1);
  detached.buffer.transfer();
  const values = [-1, 2 ** 31 + 200, 1.5, -0, '7'];
  const rows = kinds.map((Kind) => values.map((value) => copy(new Kind(3).subarray(1), 1, value)).join());
  return [...rows, copy(new Int8Array(3).subarray(0, 1), 1, 1), copy(detached, 0, 1)];
});

show('functions', () => {
  const make = hot(() => [function named(_a, _b) {}, (_a) => {}]);
  const [Plain, arrow] = make();
  return [Plain.name, Plain.length, new Plain() instanceof Plain, Reflect.ownKeys(arrow), Object.isFrozen(Object.freeze(make()[1]))];
});

show('super and new.target', () => {
  class Base {
    describe() {
      return 'base';
    }
  }
  function plain() {
    return (() => new.target)();
  }
  class Derived extends Base {
    constructor() {
      (() => super())();
      this.seen = [(() => () => super.describe())()(), (() => () => new.target.name)()(), plain.call(this)];
    }
  }
  return hot(() => new Derived().seen)();
});

show('dead zone', () => {
  const early = hot((isEarly) => {
    if (isEarly) later = isEarly + 1;
    let later = 0;
    return later;
  }, 0);
  try {
    return early(1);
  } catch (error) {
    return error.name;
  }
});

show('missing method', () => hot((object) => object.inner.method(), { inner: { method() {} } })({ inner: {} }));
show('missing object', () => hot((object) => object.inner.value, { inner: {} })({}));
show('overflow', function deeper() {
  return deeper.call(null) + 1;
});

show('stack', () => {
  class Thing {
    constructor(fails) {
      this.fails = fails;
      this.value = inner.call(undefined, this);
    }
  }
  function inner(thing) {
    return thing.fails ? thing.fails.missing.deeper : 0;
  }
  function outer(fails) {
    return new Thing(fails);
  }
  try {
    hot(outer, false)(true);
  } catch (error) {
    return places(error).slice(0, 3);
  }
});

for (const loop of ['for (;;);', 'do ; while (true)', 'let x = 1; do ; while (x)', 'const f = (n) => n && f(n - 1) + f(n - 1); f(99)']) {
  show('timeout', () => vm.runInThisContext(`{ ${loop} }`, { timeout: 20 }));
}

(async () => {
  const order = [];
  const pass = async (value) => order.push(await value);
  const give = async (value) => value;
  for (let i = 0; i < 200; i++) await pass(give(i), await i);
  order.length = 0;
  const subclassed = class extends Promise {}.resolve('subclass');
  const renamed = Object.assign(Promise.resolve('own constructor'), { constructor: Object });
  const values = [give(give('nested')), { then: (resolve) => resolve('thenable') }, subclassed, renamed, give('promise'), 1, 2];
  await Promise.all([...values.map((value) => pass(value)), pass(Promise.reject('rejected')).catch((reason) => order.push(reason))]);
  console.log('async', order);
})();
