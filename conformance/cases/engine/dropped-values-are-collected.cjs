// Short pieces of text, code made at run time, unheard signals and closed channels keep nothing large alive.
if (!globalThis.gc) {
  const { status } = require('node:child_process').spawnSync(process.execPath, ['--expose-gc', __filename], { stdio: 'inherit' });
  process.exit(status);
}
const SIZE = 400_000;
const COUNT = 50;
const longText = (id) => Buffer.from(`id=${id},${'x'.repeat(SIZE)}`).toString();
const makers = {
  slice: (id) => longText(id).slice(3, 8),
  split: (id) => longText(id).split(',')[0],
  match: (id) => /id=(\d+)/.exec(longText(id))[1],
  template: (id) => new Function('tag', `return tag\`${longText(id)}\``)((strings) => strings.length),
  signal: () => void (AbortSignal.timeout(3_600_000).context = Buffer.alloc(SIZE)),
  port() {
    const { port1 } = new MessageChannel();
    port1.postMessage(Buffer.alloc(SIZE));
    port1.close();
  },
};

async function heapSize() {
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    globalThis.gc();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

(async () => {
  for (const [name, make] of Object.entries(makers)) {
    const before = await heapSize();
    const kept = Array.from({ length: COUNT }, (_, id) => make(id));
    let isCollected = false;
    for (let attempt = 0; attempt < 10 && !isCollected; attempt++) isCollected = (await heapSize()) - before < SIZE * COUNT * 0.6;
    console.log(name, kept.length, isCollected);
  }
})();
