// Duplex.from(): whatever can produce or consume chunks, as a Duplex.
const { abortError, invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { Duplex } = require('./duplex.js');
const { invalidReturn } = require('../internal/errors/streams.js');
const { Facade } = require('./facade.js');
const { finished } = require('./finished.js');
const { fromIterable } = require('./from_iterable.js');
const { isIterable, isNodeStream, isReadableStream, isThenable, isWritableStream } = require('./kinds.js');
const { reading, writing } = require('./status.js');
const { destroy } = require('./teardown.js');

const fromWeb = () => require('./from_web.js');
const ACCEPTED = [
  ...['Blob', 'ReadableStream', 'WritableStream', 'Stream', 'Iterable', 'AsyncIterable', 'Function'],
  ...['{ readable, writable } pair', 'Promise'],
];

// A failure of either stream ends both.
function join(source, target) {
  const atWork = new Set();
  const stopAll = (error, spared) => [target, source].forEach((stream) => stream === spared || destroy(stream, error));
  const facade = new Facade({
    source,
    target,
    stop(error) {
      if (atWork.size > 0) stopAll(error);
      return atWork.size > 0;
    },
  });
  for (const [side, stream] of Object.entries({ writable: target, readable: source })) {
    if (!facade[side]) continue;
    atWork.add(side);
    finished(stream, (error) => {
      atWork.delete(side);
      if (error) stopAll(error, stream);
      if (!facade.answer('stop', error) && error) facade.duplex.destroy(error);
    });
  }
  if (facade.writable) target.on('finish', () => facade.answer('finish'));
  return facade.connect();
}

// Calls fn with an async iterable of what is written to the duplex.
function fromFunction(fn, name) {
  const controller = new (require('../events/shared.js').AbortController)();
  const { signal } = controller;
  let offer;
  let offered = new Promise((resolve) => (offer = resolve));

  async function* input() {
    for (;;) {
      const { chunk, done, callback } = await offered;
      offered = new Promise((resolve) => (offer = resolve));
      if (callback) nextTick(callback);
      if (signal.aborted) throw abortError(signal.reason);
      if (done) return;
      yield chunk;
    }
  }
  const final = (callback) => offer({ done: true, callback });
  const write = (chunk, _encoding, callback) => offer({ chunk, callback });
  function stop() {
    controller.abort();
    offer({ done: true });
  }

  const output = fn(input(), { signal });
  if (reading.exists(output) && writing.exists(output)) return output;
  if (isIterable(output)) {
    const duplex = fromIterable(Duplex, output, { write, final });
    const closeOutput = duplex._destroy;
    // The generator cannot be closed while it waits for input.
    duplex._destroy = (error, callback) => {
      stop();
      closeOutput(error, callback);
    };
    return duplex;
  }
  if (!isThenable(output)) throw invalidReturn('Iterable, AsyncIterable or AsyncFunction', name, output);

  const consumed = Promise.resolve(output).then((value) => {
    if (value != null) throw invalidReturn('nully', 'body', value);
  });
  const duplex = new Duplex({
    objectMode: true,
    readable: false,
    write,
    final(callback) {
      final();
      consumed.then(
        () => nextTick(callback),
        (error) => nextTick(callback, error),
      );
    },
    destroy(error, callback) {
      stop();
      callback(error);
    },
  });
  consumed.catch((error) => destroy(duplex, error));
  return duplex;
}

function fromPromise(promise) {
  const duplex = new Duplex({ objectMode: true, writable: false, read() {} });
  promise.then(
    (value) => {
      if (value != null) duplex.push(value);
      duplex.push(null);
    },
    (error) => destroy(duplex, error),
  );
  return duplex;
}

function toDuplex(body, name) {
  if (reading.exists(body)) return writing.exists(body) ? body : join(body, undefined);
  if (writing.exists(body)) return join(undefined, body);
  if (isNodeStream(body)) return join(undefined, undefined);
  if (isReadableStream(body)) return join(fromWeb().readableFromWeb(body), undefined);
  if (isWritableStream(body)) return join(undefined, fromWeb().writableFromWeb(body));
  if (typeof body === 'function') return fromFunction(body, name);
  if (isIterable(body)) return fromIterable(Duplex, body, { writable: false });
  if (body instanceof require('buffer').Blob) return fromPromise(body.arrayBuffer());
  if (isReadableStream(body?.readable) && isWritableStream(body.writable)) return fromWeb().duplexFromWeb(body);
  if (typeof body?.readable === 'object' || typeof body?.writable === 'object') {
    const { readable, writable } = body;
    return join(
      readable && (reading.exists(readable) ? readable : toDuplex(readable, name)),
      writable && (writing.exists(writable) ? writable : toDuplex(writable, name)),
    );
  }
  if (isThenable(body)) return fromPromise(body);
  throw invalidArgType(name, ACCEPTED, body);
}

module.exports = { toDuplex };
