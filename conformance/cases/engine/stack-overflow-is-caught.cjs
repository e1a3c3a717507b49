Promise.resolve().then(() => console.log('the job queued first still runs'));
const forms = {
  plain: function f() { f(); },
  arrow: () => { const f = () => f(); f(); },
  constructor: () => { class A { constructor() { new A(); } } new A(); },
  field: () => { class A { a = new A(); } new A(); },
  getter: () => ({ get a() { return this.a; } }).a,
  toString: () => `${{ toString() { return `${this}`; } }}`,
  callback: function f() { [1].forEach(f); },
  apply: function f() { f.apply(null, []); },
  bound: function f() { f.bind(null)(); },
  proxy: () => { const p = new Proxy({}, { get: () => p.a }); p.a; },
  generator: () => { function* g() { for (const x of g()) yield x; } g().next(); },
  rethrow: function f() { try { f(); } catch (error) { throw error; } },
  finally: function f() { try { f(); } finally { forms.count = 1; } },
  message: () => { const error = new Error(); error.message = error; String(error); },
  flat: () => { const a = []; a.push(a); a.flat(Infinity); },
  join: () => { let a = []; for (let i = 0; i < 1e5; i++) a = [a]; String(a); },
  stringify: () => { let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a); },
  toJSON: () => JSON.stringify({ toJSON() { return [{ ...this }]; } }),
  reviver: () => JSON.parse('['.repeat(1e5) + ']'.repeat(1e5), (_, value) => value),
  delegation: () => { function* g() { yield* g(); } g().next(); },
};
for (const [name, recurse] of Object.entries(forms)) {
  try {
    recurse();
    console.log(name, 'returned');
  } catch (error) {
    console.log(name, error instanceof RangeError, error.message);
  }
}
const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
console.log(depth(9000));
(async function f() { await f(); })().catch((error) => console.log('async', error.message));
