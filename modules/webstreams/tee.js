// A ReadableStream's tee().
const { nextTick, queueMicrotask } = require('internal/runtime');
const { createReadable } = require('./readable.js');
const { ReaderCore } = require('./readable_core.js');
const { Deferred } = require('./support.js');

// Splits a stream in two. The branches of a byte stream each get their own copy of a chunk.
function tee(stream) {
  const reader = new ReaderCore(stream);
  const ofBytes = !!stream.source.readInto;
  const cancelled = new Deferred();
  const reasons = [];
  let cancelCount = 0;
  let reading = false;
  let readAgain = false;

  function settleCancellation() {
    if (cancelCount < 2) cancelled.resolve();
  }

  function closeBranches() {
    reading = false;
    for (const { source } of branches) {
      try {
        source.close();
      } catch {
        // A byte branch that ends inside an element has errored itself; the other must still close.
        continue;
      }
      if (source.stream.state === 'closed' && source.targets?.length > 0) source.respond(0);
    }
    settleCancellation();
  }

  const request = {
    // The wait lets an error of the source, which comes by promise, reach the branches first.
    chunk: (chunk) =>
      queueMicrotask(() => {
        readAgain = false;
        const copy = ofBytes ? chunk.slice() : chunk;
        branches[0].source.enqueue(chunk);
        branches[1].source.enqueue(copy);
        reading = false;
        if (readAgain) pull();
      }),
    close: () => (ofBytes ? closeBranches() : nextTick(closeBranches)),
    error() {
      reading = false;
    },
  };

  async function pull() {
    readAgain = reading;
    if (reading) return;
    reading = true;
    reader.read(request);
  }

  const branches = [0, 1].map((index) => {
    function cancel(reason) {
      reasons[index] = reason;
      if (++cancelCount === 2) cancelled.resolve(stream.cancel(reasons));
      return cancelled.promise;
    }
    return createReadable({ pull, cancel }, ofBytes ? undefined : { highWaterMark: 1 });
  });
  reader.closed.promise.catch((error) => {
    for (const { source } of branches) source.error(error);
    settleCancellation();
  });
  return branches.map((branch) => branch.stream);
}

module.exports = { tee };
