const { fork } = require('node:child_process');
const { once } = require('node:events');

const mirror = require.resolve('./fixtures/mirror.cjs');
const reflect = async (child, message) => child.send(message) !== null && (await once(child, 'message'))[0];

(async () => {
  const rich = { when: new Date(0), big: 1n, map: new Map([[1, new Set([NaN, -0])]]), bytes: Buffer.from('hi'), floats: Float32Array.of(1.5), re: /a/gi, none: undefined };
  rich.self = rich;
  for (const [serialization, message] of [['json', { text: 'line\nbreak 🎉', list: [1, null, undefined] }], ['advanced', rich]]) {
    const child = fork(mirror, { serialization });
    console.log(await reflect(child, message));
    const long = 'é'.repeat(300_000);
    console.log((await reflect(child, long)) === long);
    child.on('disconnect', () => console.log('disconnect', child.connected)).disconnect();
    child.send('late', (error) => console.log(error.code));
    console.log(await once(child, 'exit'));
  }
})();
