'use strict';
const nothing = undefined, empty = null, five = 5, text = 'abc', key = 'k';
const box = { inner: {}, list: [1], make: () => ({}) };
const frozen = Object.freeze({ a: 1 });
class Point { #x; get y() { return 1; } static read(o) { return o.#x; } static write(o) { o.#x = 1; } }
const mistakes = [
  () => nothing.a, () => empty.a, () => box.missing.deep, () => empty[key], () => nothing[0], () => nothing[Symbol.iterator],
  () => nothing.run(), () => empty[key](), () => { nothing.a = 1; }, () => { empty[key] = 1; }, () => { nothing.a += 1; }, () => { empty.a++; },
  () => five(), () => nothing(), () => box(), () => box.missing(), () => box.inner.run(1, 2), () => box.list[0](), () => box[key](), () => box['inner'](),
  () => box.make().run(), () => box?.inner.run(), () => (0, box.missing)(), () => text.push(1), () => box.missing(...box.list), () => 'abc'.push(),
  () => box.list.map((x) => x + ')').finish(),
  () => new five(), () => new box.make(), () => new box.inner.Missing(1), () => Point(), () => class extends nothing {},
  () => { for (const x of five) x; }, () => { for (const x of box.inner) x; }, () => { for (const x of nothing) x; }, () => { for (const x of box.make()) x; },
  () => [...box], () => Math.max(...box), () => { const [a] = box; }, () => new Set(five), () => new Map(box), () => (([a]) => a)(),
  () => { const { a } = nothing; }, () => { const { a, b } = box.missing; }, () => { const { a } = empty; }, () => (({ a }) => a)(), () => (({ a }) => a)(null),
  () => { early; let early; }, () => { const read = () => late; read(); const late = 1; }, () => { new Later(); class Later {} }, () => undeclared, () => { five = 6; },
  () => { frozen.a = 2; }, () => { frozen.b = 2; }, () => { delete frozen.a; }, () => { new Point().y = 2; }, () => { Object.freeze([1])[0] = 2; }, () => { text.a = 1; },
  () => 'a' in five, () => box instanceof five, () => box instanceof box, () => 1n + 1, () => `${Symbol()}`, () => `${Object.create(null)}`, () => 1n / 0n, () => BigInt(1.5), () => BigInt('x'),
  () => new (class extends Point { constructor() { this.a = 1; } })(), () => Point.read({}), () => Point.write({}),
  () => [1].map(), () => [1].forEach(five), () => [].reduce((a) => a), () => new Promise(), () => new Array(-1), () => Object.keys(null), () => Map(),
  () => (1).toFixed(101), () => (1).toString(1), () => new Date(NaN).toISOString(), () => decodeURIComponent('%'), () => new WeakMap().set(1, 1), () => Object.defineProperty(1),
  () => Object.defineProperty(frozen, 'a', { value: 2 }), () => Object.create(1), () => Object.fromEntries([1]), () => new Map([1]), () => 'a'.normalize('x'), () => String.fromCodePoint(-1),
];
for (const mistake of mistakes) {
  try {
    mistake();
    console.log('no error');
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
