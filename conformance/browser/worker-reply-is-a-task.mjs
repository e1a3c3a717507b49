const worker = new Worker(new URL('./fixtures/echo.mjs', import.meta.url), { type: 'module' });
const ask = (question) => {
  worker.postMessage(question);
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
};
console.log(await ask('ready?'));
const reply = ask('again?').then(console.log);
for (const until = performance.now() + 40; performance.now() < until;);
console.log('the task that asked is over');
await null;
console.log('and so is its microtask');
await reply;
console.log('done');
