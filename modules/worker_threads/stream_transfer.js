// Moves web streams between threads. The stream itself stays, piped through a port to a new one on
// the other side. Each message is [type, value]; the reading side sends 'pull' when it has room.

const { ReadableStream, TransformStream, WritableStream } = require('stream/web');
const { MessageChannel } = require('./port.js');

function sendError(port, error) {
  try {
    port.postMessage(['error', error]);
  } catch (cloneError) {
    port.postMessage(['error', cloneError]);
  }
  port.close();
}

// The port holds the loop at most while a read waits on it.
function readableFrom(port, holdsLoop = true) {
  return new ReadableStream(
    {
      start(controller) {
        port.on('message', ([type, value]) => {
          port.unref();
          if (type === 'chunk') return controller.enqueue(value);
          if (type === 'close') controller.close();
          else controller.error(value);
          port.close();
        });
        port.unref();
      },
      pull() {
        if (holdsLoop) port.ref();
        port.postMessage(['pull']);
      },
      cancel(reason) {
        port.removeAllListeners('message');
        sendError(port, reason);
      },
    },
    { highWaterMark: 0 },
  );
}

// The port holds the loop at most while a write waits on it.
function writableTo(port, holdsLoop = true) {
  let room = Promise.withResolvers();
  return new WritableStream({
    start(controller) {
      port.on('message', ([type, value]) => {
        if (type === 'error') controller.error(value);
        room.resolve();
      });
      port.unref();
    },
    async write(chunk) {
      if (holdsLoop) port.ref();
      await room.promise;
      port.unref();
      room = Promise.withResolvers();
      try {
        port.postMessage(['chunk', chunk]);
      } catch (error) {
        sendError(port, error);
        throw error;
      }
    },
    close() {
      port.postMessage(['close']);
      port.close();
    },
    abort: (reason) => sendError(port, reason),
  });
}

const parts = (revive, data, transfer) => ({ file: 'worker_threads/stream_transfer.js', revive, data, transfer });

// Returns what a stream's transfer method must.
function transferStream(stream) {
  if (stream instanceof TransformStream) {
    const sides = [stream.readable, stream.writable];
    return parts('transformFrom', sides, sides);
  }
  if (stream.locked) {
    const { DOMException } = require('../internal/dom_exception.js');
    throw new DOMException('Cannot transfer a locked stream', 'DataCloneError');
  }
  const { port1, port2 } = new MessageChannel();
  const isReadable = stream instanceof ReadableStream;
  // These pipes always wait, so they must not hold the loop. A failure shows in the new stream.
  (isReadable ? stream.pipeTo(writableTo(port1, false)) : readableFrom(port1, false).pipeTo(stream)).catch(() => {});
  return parts(isReadable ? 'readableFrom' : 'writableTo', port2, [port2]);
}

function transformFrom([readable, writable]) {
  return Object.defineProperties(new TransformStream(), {
    readable: { value: readable },
    writable: { value: writable },
  });
}

module.exports = { readableFrom, transferStream, transformFrom, writableTo };
