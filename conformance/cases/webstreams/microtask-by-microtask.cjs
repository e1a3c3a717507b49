// Web streams run on microtasks alone.
const { log, say, scene, settle } = require('../ordering/fixtures/ruler.cjs');

const source = () => new ReadableStream({ start(controller) { log('start'); controller.enqueue('a'); }, pull(controller) { log('pull'); controller.close(); } });
const sink = () => new WritableStream({ write: (chunk) => log('write', chunk), close: () => log('close') });
scene('reader', () => { const reader = source().getReader(); settle('read', reader.read()); settle('read', reader.read()); settle('closed', reader.closed); });
scene('writer', () => { const writer = sink().getWriter(); settle('ready', writer.ready); settle('write', writer.write('a')); settle('close', writer.close()); });
scene('iterate', async () => { for await (const chunk of source()) log(chunk); log('done'); });
scene('cancel', () => settle('cancel', new ReadableStream({ cancel: say('cancel') }).cancel('why')));
scene('transform', () => { const { readable, writable } = new TransformStream(); settle('write', writable.getWriter().write('a')); settle('read', readable.getReader().read()); });
