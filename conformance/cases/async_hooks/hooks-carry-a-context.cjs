// How cls-hooked and its kin keep a value for all that a call starts.
const { createHook, executionAsyncResource } = require('node:async_hooks');
const fs = require('node:fs');
const net = require('node:net');
const zlib = require('node:zlib');

const key = Symbol('context');
createHook({ init: (id, type, trigger, resource) => (resource[key] = executionAsyncResource()[key]) }).enable();

const ways = {
  then: (done) => Promise.resolve().then().then(done),
  catch: (done) => Promise.reject(new Error()).then(() => {}).catch(done),
  all: (done) => Promise.all([1, Promise.resolve()]).then(done),
  thenable: (done) => Promise.resolve({ then: done }),
  async 'awaited thenable'(done) {
    await { then: done };
  },
  async await(done) {
    await null;
    await fs.promises.stat(__filename);
    done();
  },
  async generator(done) {
    for await (const _ of (async function* () { yield 1; })()) done();
  },
  readFile: (done) => fs.readFile(__filename, done),
  gzip: (done) => zlib.gzip('text', done),
  socket(done) {
    const server = net.createServer((socket) => socket.end('hello')).listen(0, '127.0.0.1', () => {
      net.connect(server.address().port, '127.0.0.1').on('data', done).on('close', () => server.close());
    });
  },
};
const seen = {};
for (const [name, start] of Object.entries(ways)) {
  setImmediate(() => {
    executionAsyncResource()[key] = name;
    start(() => (seen[name] = executionAsyncResource()[key]));
  });
}
process.on('exit', () => console.log(Object.entries(seen).sort(), executionAsyncResource()[key]));
