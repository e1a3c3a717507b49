const { inspect } = require('util');

const show = (value, options) => console.log(inspect(value, options));
const bare = (value) => Object.setPrototypeOf(value, null);
const stacked = (error, frames = '\n    at f (/app/a.js:1:1)') => Object.defineProperty(error, 'stack', { value: error + frames });

class Base {
  static count = 1;
  get size() { return 3; }
}
class Derived extends Base {}
show([Base, Derived, class {}, function* steps() {}, async function* pages() {}, Math.max, Symbol.iterator]);
show(new Derived(), { showHidden: true, getters: true });
show([bare([1]), bare(new Map([[1, 2]])), bare(new Set([1])), bare(new Date(0)), bare(/a/g), bare(() => {}), bare(Object(1)), bare(new Uint8Array(1))]);
show([Object.create(Object.create(null)), Object.create({ a: 1 }), Object.create(Map.prototype), Map.prototype, Base.prototype]);
show([new WeakSet(), new WeakMap(), (function* () {})(), [].values(), new Set([1]).entries(), Object(Symbol('s')), Object(1n), Math, JSON]);
show((function () { return arguments; })(1, 'a'));
const rejected = Promise.reject(3);
rejected.catch(() => {});
show(rejected);
show(Object.assign(new Array(1e9), { 5: 1, '-1': 2 }));
show([1234567.1234567, -1234567n, 1e21, 123], { numericSeparator: true });
show({ ['__proto__']: 1, 'a-b': 2, $: 3, 1: 4 });

const { proxy, revoke } = Proxy.revocable({ a: 1 }, { get() { throw new Error('trapped'); } });
show(proxy, { showProxy: true });
revoke();
show([proxy, inspect(proxy, { showProxy: true })]);

const cause = stacked(new RangeError('inner'));
show({ error: stacked(Object.assign(new Error('outer', { cause }), { code: 'E_X' })) });
show(stacked(new AggregateError([cause], 'several')));
show(stacked(new (class NotFoundError extends Error {})('gone')));
show(stacked(Object.assign(new Error('renamed'), { name: 'Custom' })));
const frames = (names) => [...names].map((name) => `\n    at ${name} (/app/a.js:1:1)`).join('');
show(stacked(new Error('a', { cause: stacked(new Error('b'), frames('xcdefg')) }), frames('ycdefg')));
show(stacked(new Error('recursion'), frames('abcbcbcbcbcbcd')));
show(stacked(new Error('paths'), '\n    at f (/app/node_modules/@a/b/c.js:1:1)\n    at g (node:fs:1:1)'), { colors: true });

const custom = (fn) => ({ [inspect.custom]: fn });
show({ nested: custom((depth, options) => options.stylize(`depth ${depth}\nnext`, 'special')) }, { colors: true });
show([custom(() => ({ replaced: true })), custom(() => 5)]);
inspect.defaultOptions.depth = 0;
show({ a: { b: 1 } });
