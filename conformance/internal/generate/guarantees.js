/* eslint no-unused-vars: off -- the generated part calls these */
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const http = require('node:http');
const net = require('node:net');
const { Worker } = require('node:worker_threads');

const log = console.log;
const pieces = (count) => Array.from({ length: count }, (_, i) => `piece ${i} é€\n`);

let unfinished = 0;
let undrained = 0;
process.on('exit', () => assert.strictEqual(unfinished, 0, 'a callback was lost'));

// Wraps a callback that the loop must call once, with both queues empty.
function fromLoop(callback, isInPoll = false) {
  unfinished++;
  return (...args) => {
    unfinished--;
    assert.strictEqual(undrained, 0, 'the queues are drained between callbacks');
    undrained = 2;
    Promise.resolve().then(() => assert.strictEqual(undrained--, 1, 'ticks precede microtasks'));
    process.nextTick(() => undrained--);
    if (isInPoll) {
      let hasChecked = false;
      setTimeout(() => assert.ok(hasChecked, 'check follows poll, and timers follow check'));
      setImmediate(() => (hasChecked = true));
    }
    callback(...args);
  };
}

// Returns count callbacks that must be called in order. The last calls then.
function inOrder(count, then) {
  let next = 0;
  return Array.from({ length: count }, (_, i) =>
    fromLoop(() => {
      assert.strictEqual(next++, i);
      if (next === count) then();
    }),
  );
}

// Asserts that a stream gives exactly the text, then 'end', then 'close'.
function expectText(stream, text, then) {
  let received = '';
  let hasEnded = false;
  unfinished++;
  stream.setEncoding('utf8').on('data', (more) => {
    assert.ok(!hasEnded && text.startsWith((received += more)), 'bytes stay in order');
  });
  stream.on('end', () => (hasEnded = true));
  stream.on('close', () => {
    unfinished--;
    assert.deepStrictEqual([received, hasEnded], [text, true]);
    then();
  });
}

function send(stream, [piece, ...rest]) {
  if (piece) stream.write(piece, () => setTimeout(send, rest.length, stream, rest));
  else stream.end();
}

function withServer(server, use) {
  server.listen(0, '127.0.0.1', () => use({ host: '127.0.0.1', port: server.address().port }));
  server.once('connection', () => setImmediate(() => net.Server.prototype.close.call(server)));
}

function timers(count, then) {
  const start = performance.now();
  const neverEarly = () => then(assert.ok(performance.now() - start >= count - 1));
  for (const callback of inOrder(count, neverEarly)) setTimeout(callback, count);
}

function immediates(count, then) {
  for (const callback of inOrder(count, then)) setImmediate(callback);
}

function file(count, then) {
  fs[count % 2 ? 'stat' : 'readFile'](__filename, fromLoop(then, true));
}

function hash(count, then) {
  require('node:crypto').pbkdf2('a', 'b', count, 8, 'sha1', fromLoop(then, true));
}

function lookup(count, then) {
  require('node:dns').lookup('localhost', fromLoop(then, true));
}

function conversation(count, then) {
  const echo = net.createServer((socket) => socket.pipe(socket));
  withServer(echo, (address) => {
    const connected = fromLoop(() => send(client, pieces(count)), true);
    const client = net.connect(address, connected);
    expectText(client, pieces(count).join(''), then);
  });
}

function halfClose(count, then) {
  const server = net.createServer({ allowHalfOpen: true }, (socket) => {
    expectText(socket, 'question', () => {});
    socket.on('end', () => send(socket, pieces(count)));
  });
  withServer(server, (address) => expectText(net.connect(address).end('question'), pieces(count).join(''), then));
}

function request(count, then) {
  const server = http.createServer((req, res) => send(res, pieces(count)));
  withServer(server, (address) => {
    http.get({ ...address, agent: false }, (res) => expectText(res, pieces(count).join(''), then));
  });
}

function messages(count, then) {
  const { port1, port2 } = new MessageChannel();
  const callbacks = inOrder(count, () => then(port1.close()));
  port1.on('message', (i) => callbacks[i]());
  for (const i of callbacks.keys()) port2.postMessage(i);
}

function child(count, then) {
  const cat = require('node:child_process').spawn('cat');
  let hasExited = false;
  expectText(cat.stdout, pieces(count).join(''), () => {});
  cat.on('exit', () => (hasExited = true));
  cat.on('close', () => then(assert.ok(hasExited && cat.stdout.readableEnded)));
  send(cat.stdin, pieces(count));
}

function worker(count, then) {
  const source = `for (let i = 0; i < ${count}; i++) setTimeout(() => require('worker_threads').parentPort.postMessage(i), 2);`;
  const heard = [];
  unfinished++;
  new Worker(source, { eval: true })
    .on('message', (i) => heard.push(i))
    .on('exit', () => {
      unfinished--;
      assert.deepStrictEqual(heard, [...Array(count).keys()]);
      then();
    });
}
