// Microtask counts of thenables, subclasses, generators and disposal.
const { log, scene, settle } = require('./fixtures/ruler.cjs');

const thenable = (value) => ({ then: (resolve) => resolve(value) });
scene('operands', () => {
  class Sub extends Promise {}
  settle('subclass', (async () => await Sub.resolve(1))());
  settle('returned thenable', (async () => thenable(thenable(2)))());
  settle('any', Promise.any([Promise.reject(1), thenable(3)]));
  settle('allSettled', Promise.allSettled([1, thenable(3)]));
  settle('race', Promise.race([thenable(4), Promise.resolve().then(() => 5)]));
  settle('fromAsync', Array.fromAsync([1, Promise.resolve(2)]));
  settle('finally', Promise.reject(7).finally(() => thenable(0)));
});
scene('async generators', () => {
  async function* inner() { try { yield 1; yield Promise.resolve(2); } finally { await null; log('inner finally'); } }
  async function* outer() { yield* inner(); }
  const [a, b, c] = [outer(), outer(), inner()];
  settle('next', a.next());
  settle('return', a.return(Promise.resolve(1)));
  settle('after', a.next());
  settle('b next', b.next());
  settle('throw', b.throw('thrown'));
  settle('unstarted return', c.return(thenable(1)));
  settle('returning', (async function* () { return Promise.resolve(1); })().next());
  settle('over sync', (async function* () { yield* [Promise.resolve(1)]; })().next());
});
scene('for await', async () => {
  async function* numbers() { yield 1; yield 2; }
  for await (const value of numbers()) { log(value); break; }
  log('left');
  for await (const value of new Set([1, 2])) { log(value); break; }
  log('left');
  try { for await (const value of [Promise.reject('rejected')]) log(value); } catch (error) { log(error); }
});
