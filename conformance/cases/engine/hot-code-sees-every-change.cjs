// Generated programs change objects and their prototypes at random, between calls of hot functions that use them.
// Each line sums up what a hundred programs saw. Arguments: the first seed, the count, and `all` to print everything.
const [first = 1, count = 200] = process.argv.slice(2, 4).map(Number);
const printsAll = process.argv[4] === 'all';

let state;
function random(limit) {
  state = (Math.imul(state, 1103515245) + 12345) >>> 0;
  return (state >>> 8) % limit;
}
const pick = (list) => list[random(list.length)];

const names = ['a', 'b', 'c', 'd', 'e'];
const builtIns = ['Object.prototype', 'Array.prototype', 'String.prototype', 'Function.prototype', 'Math', 'globalThis'];
const prototypes = ['Base.prototype', 'Derived.prototype', 'Old.prototype', 'parent', 'large'];
const instances = ['x', 'y', 'z'];
const name = () => pick(names);
const value = () => pick([String(random(100)), 'undefined', `() => ${random(100)}`]);
const flag = () => pick(['true', 'true', 'false']);
const own = () => pick([...prototypes, ...instances]);
const holder = () => (random(4) ? own() : pick(builtIns));
const receiver = () => (random(4) ? pick(instances) : pick([...prototypes, 'Math', '"text"', 'Old', 'Derived']));

const makers = [
  () => 'new Base()',
  () => 'new Derived()',
  () => 'new Old()',
  () => 'new Empty()',
  () => 'Reflect.construct(Base, [], Old)',
  () => 'literal()',
  () => `spread(${pick(instances)})`,
  () => 'Object.create(parent)',
  () => `JSON.parse('{"${name()}": 1, "${name()}": 2}')`,
  () => 'list()',
  () => 'closure()',
  () => 'new Map()',
];

const accessor = () => `get() { return ${random(100)}; }${pick(['', ', set(v) { log("set", v); }'])}`;
const data = () => `value: ${value()}, writable: ${flag()}`;
const define = (target, attributes) =>
  `Object.defineProperty(${target}, '${name()}', { ${attributes}, enumerable: ${flag()}, configurable: true })`;

const changes = [
  () => `${pick(instances)} = ${pick(makers)()}`,
  () => `${pick(instances)} = ${pick(makers)()}`,
  () => `${holder()}.${name()} = ${value()}`,
  () => `write[${random(names.length)}](${holder()}, ${value()})`,
  () => `writeKey(${holder()}, '${name()}', ${value()})`,
  () => `Object.assign(${holder()}, { ${name()}: ${value()} })`,
  () => `Reflect.set(${own()}, '${name()}', ${value()}, ${holder()})`,
  () => `delete ${holder()}.${name()}`,
  () => `remove(${holder()}, '${name()}')`,
  () => define(holder(), accessor()),
  () => define(holder(), data()),
  () => `Object.${pick(['freeze', 'seal', 'preventExtensions'])}(${own()})`,
  () => `Object.setPrototypeOf(${own()}, ${pick([...prototypes, ...instances, 'null', 'Object.prototype'])})`,
  () => `Old.prototype = ${pick(['parent', '{}', 'x'])}`,
  () => `${own()}[Symbol.for('s')] = 1`,
  () => `${pick(instances)}[${random(3)}] = 1`,
];

const uses = [
  () => `read[${random(names.length)}](${receiver()})`,
  () => `readAll(${receiver()})`,
  () => `readAll(${receiver()})`,
  () => `invoke[${random(names.length)}](${receiver()})`,
  () => `readGlobal[${random(names.length)}]()`,
  () => `writeAll(${pick(instances)})`,
  () => `keysOf(${pick(['literal()', ...instances])})`,
];

const forEachName = (text) => names.map(text).join(', ');

function generate() {
  const steps = Array.from({ length: 60 }, () => `attempt(() => ${random(2) ? pick(uses)() : `void (${pick(changes)()})`});`);
  return `${pick(['', '"use strict";'])}
    class Base { constructor() { this.${name()} = 1; } ${name()}() { return 2; } }
    class Derived extends Base { ${name()} = 3; constructor() { super(); this.${name()} = 4; } }
    class Empty extends Derived {}
    function Old() { this.${name()} = 5; }
    const parent = { ${name()}: 6 };
    const large = Object.fromEntries(Array.from({ length: 70 }, (_, i) => ['k' + i, i]));
    large.${name()} = 7;
    Object.setPrototypeOf(parent, large);
    const literal = () => ({ ${name()}: 8, ${name()}: 9 });
    const spread = (o) => ({ ...o, ${name()}: 10 });
    const list = () => [];
    const closure = () => () => {};
    const read = [${forEachName((n) => `(o) => o.${n}`)}];
    const write = [${forEachName((n) => `(o, v) => { o.${n} = v; }`)}];
    const invoke = [${forEachName((n) => `(o) => o.${n}()`)}];
    const readGlobal = [${forEachName((n) => `() => ${n}`)}];
    const readAll = (o) => show(${forEachName((n) => `o.${n}`)});
    const writeAll = (o) => show(${forEachName((n) => `(o.${n} = o.${name()})`)});
    const writeKey = (o, key, v) => { o[key] = v; };
    const remove = (o, key) => delete o[key];
    const keysOf = (o) => { let keys = ''; for (const key in o) if (key.length === 1) keys += key; return keys + Object.keys(o); };
    let x = new Base(), y = new Derived(), z = literal();
    for (let i = 0; i < 40; i++) {
      for (const o of [x, y, new Old(), new Empty(), literal(), list(), 'text']) readAll(o);
      for (const f of read) f(x);
      for (const f of write) f(literal(), 0);
      writeAll(new Derived()), keysOf(spread(z)), closure();
    }
    ${steps.join('\n')}`;
}

let seen = '';
const describe = (v) => (typeof v === 'function' ? 'function' : String(v));
const show = (...values) => values.map(describe).join();
const log = (...values) => void (seen += `${show(...values)};`);
function attempt(step) {
  try {
    log(step());
  } catch (error) {
    log(error.name);
  }
}

let sum = 0;
for (let seed = first; seed < first + count; seed++) {
  state = seed * 7919;
  seen = '';
  new Function('attempt', 'log', 'show', generate())(attempt, log, show);
  for (const shared of [Object.prototype, Array.prototype, String.prototype, Function.prototype, Math, globalThis]) {
    for (const added of names) delete shared[added];
  }
  for (let i = 0; i < seen.length; i++) sum = (Math.imul(sum, 31) + seen.charCodeAt(i)) | 0;
  if (printsAll) console.log(seed, seen);
  else if (seed % 100 === 0) console.log(seed, sum);
}
