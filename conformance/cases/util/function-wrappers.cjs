const util = require('util');

process.on('warning', ({ name, code, message }) => console.log(name, code, message));

async function main() {
  const divide = util.promisify((a, b, done) => (b ? done(null, a / b) : done(new Error('by zero'))));
  console.log(await divide(6, 3), await divide(1, 0).catch((error) => error.message), util.promisify(divide) === divide);
  console.log(await util.promisify(setTimeout)(1, 'custom'));

  const rejectWith = util.callbackify(async function refuse(reason) { throw reason; });
  const error = await new Promise((resolve) => rejectWith(0, resolve));
  console.log(rejectWith.name, rejectWith.length, error.code, error.reason);

  const old = util.deprecate((a) => a + 1, 'old is going away', 'DEP_OLD');
  console.log(old(1), old(2), old.length);

  const controller = new AbortController();
  setImmediate(() => controller.abort());
  await util.aborted(controller.signal, controller);

  function Parent() {}
  function Child() {}
  util.inherits(Child, Parent);
  console.log(new Child() instanceof Parent, Child.super_ === Parent, util.debuglog('unlisted').enabled);
}
main();
