// The async frames of a stack lead through combinators, thens, returned promises and top-level await.
const report = (error) => {
  const lines = (error.errors?.[0] ?? error).stack.split('\n').slice(1).filter((line) => !line.includes('node:'));
  console.log(lines.map((line) => line.trim().replace(/ ?\(?file:.*/, '')));
};
async function leaf() { await 0; await 0; await 0; throw new Error(); }
async function returning() { return leaf(); }
class Service { async run(wait) { return await wait(); } }
async function* failing() { await 0; throw new Error(); }
async function* passing(source) { for await (const item of source) yield item; }
async function* awaiting() { yield await leaf(); }
for (const wait of [
  async function consume() { for await (const item of passing(failing())); },
  () => awaiting().next(),
  returning,
  () => leaf().then(() => {}),
  () => new Promise((resolve, reject) => leaf().then(resolve, reject)),
  () => Promise.any([leaf()]),
  () => Promise.race([leaf()]),
  () => Promise.allSettled([0, leaf()]).then(([, { reason }]) => Promise.reject(reason)),
  () => Promise.resolve().then(function handler() { throw new Error(); }),
]) {
  try {
    await new Service().run(wait);
  } catch (error) {
    report(error);
  }
}
Error.prepareStackTrace = (_, sites) => sites.slice(0, 2).map((site) => [site.isAsync(), site.isPromiseAll(), site.getPromiseIndex()]);
console.log(await Promise.all([0, leaf()]).catch((error) => error.stack));
