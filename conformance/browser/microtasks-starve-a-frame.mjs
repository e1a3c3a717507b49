let rendered = false;
const frame = new Promise(requestAnimationFrame).then(() => (rendered = true));
for (const until = performance.now() + 60; performance.now() < until;) await null;
console.log('rendered during 60 ms of microtasks:', rendered);
await frame;
console.log('rendered after them:', rendered);
console.log('done');
