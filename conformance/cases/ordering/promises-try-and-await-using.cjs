// The microtasks that Promise.try and each kind of disposal take.
const { log, scene, settle } = require('./fixtures/ruler.cjs');

const fail = () => { throw 1; };
scene('Promise.try', () => {
  settle('value', Promise.try((a) => a, 1));
  settle('promise', Promise.try(() => Promise.resolve(1)));
  settle('throw', Promise.try(fail));
});
const kinds = {
  absent: null,
  sync: { [Symbol.dispose]() {} },
  async: { async [Symbol.asyncDispose]() {} },
  'failing sync': { [Symbol.dispose]: fail },
  'failing async': { [Symbol.asyncDispose]: fail },
};
async function declared(first, second) {
  await using a = first, b = second;
}
function stacked(...resources) {
  const stack = new AsyncDisposableStack();
  for (const resource of resources) stack.use(resource);
  return stack.disposeAsync();
}
for (const hold of [declared, stacked]) {
  scene(hold.name, () => {
    for (const [name, resource] of Object.entries(kinds)) {
      settle(`${name}, absent`, hold(resource, null));
      settle(`async, ${name}`, hold(kinds.async, resource));
    }
  });
}
scene('a sync resource waits for an absent one', async () => {
  using outer = { [Symbol.dispose]: () => log('disposed') };
  await using inner = null;
});
