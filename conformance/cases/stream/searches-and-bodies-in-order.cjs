// The microtasks that it takes to search, split or adapt a stream, or to read a body.
const { Readable } = require('stream');
const { log, scene, settle, watch } = require('../ordering/fixtures/ruler.cjs');

for (const method of ['some', 'find', 'every']) {
  for (const wanted of [2, 9]) {
    scene(`${method} ${wanted}`, () => {
      const stream = watch('stream', Readable.from([1, 2, 3]), 'close');
      settle(method, stream[method]((n) => { log(n); return (n === wanted) !== (method === 'every'); }));
    });
  }
}
const streamOf = (...texts) => new ReadableStream({ start(controller) { for (const text of texts) controller.enqueue(Buffer.from(text)); controller.close(); } });
scene('bodies', () => {
  const bodies = { none: null, text: '1', buffer: Buffer.from('1'), 'one chunk': streamOf('1'), 'two chunks': streamOf('1', '2') };
  for (const [name, body] of Object.entries(bodies)) {
    const response = new Response(body);
    settle(name, response.text());
    settle(`${name} again`, response.text());
  }
  settle('json', new Response('1').json());
});
scene('fetch', () => {
  fetch('data:,a').then((response) => { log('response'); settle('text', response.text()); });
  settle('no URL', fetch('nowhere'));
});
scene('tee', () => {
  ReadableStream.from([1, 2]).tee().forEach(async (branch, index) => {
    for await (const chunk of branch) log(index, chunk);
    log(index, 'done');
  });
});
scene('fromWeb', () => watch('stream', Readable.fromWeb(ReadableStream.from(['a', 'b'])), 'data end close'));
