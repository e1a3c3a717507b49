// Calls that are made from a stream's own hooks, events and callbacks, while it is in the middle of something else.
const { Duplex, Readable, Writable, isErrored, isReadable, isWritable } = require('stream');
const { markTicks, nextTurn, runScenarios } = require('./fixtures/scenarios.cjs');

const EVENTS = ['end', 'finish', 'prefinish', 'drain', 'close', 'pause', 'resume', 'error'];
const describe = (value) => value?.code ?? value?.message ?? String(value);

runScenarios(200, async ({ below, pick }, log) => {
  const Class = pick(Readable, Writable, Writable, Duplex);
  const chunk = () => 'abcde'.slice(0, 1 + below(5));
  const atOnce = (run) => run();
  let [callsLeft, chunksLeft] = [30, below(8)];

  const hear =
    (label) =>
    (...values) => {
      log(label, ...values.map(describe));
      if (below(3) === 0) call();
    };
  const anyTime = (run) => pick(atOnce, atOnce, process.nextTick, setImmediate)(run);

  function hook(label, callback) {
    hear(label)();
    anyTime(() => callback(below(25) === 0 ? new Error(label) : undefined));
    if (below(6) === 0) call();
  }

  // No calls from here: a read() while _read() runs can corrupt Node's buffer.
  function read() {
    log('read');
    anyTime(() => log('push', stream.push(chunksLeft-- > 0 ? chunk() : null)));
  }

  // No calls from here: Node loses the writes that are made while _writev() runs.
  function writev(writes, callback) {
    log('writev', ...writes.map((write) => write.chunk));
    anyTime(callback);
  }

  const stream = new Class({
    objectMode: below(3) === 0,
    highWaterMark: pick(0, 1, 4, 16),
    autoDestroy: below(5) > 0,
    allowHalfOpen: below(2) > 0,
    construct: pick(undefined, undefined, (callback) => hook('construct', callback)),
    read,
    write: (data, _, callback) => hook(`write ${data}`, callback),
    writev: pick(undefined, writev),
    final: pick(undefined, (callback) => hook('final', callback)),
  }).setMaxListeners(0);
  for (const event of EVENTS) stream.on(event, hear(event));

  const [onData, onReadable, shared] = ['data', 'readable', 'shared callback'].map(hear);
  const reads = {
    read: () => stream.read(pick(undefined, 0, 2)),
    unshift: () => stream.unshift('u'),
    onData: () => void stream.on('data', onData),
    offData: () => void stream.off('data', onData),
    onReadable: () => void stream.once('readable', onReadable),
    offReadable: () => void stream.removeAllListeners('readable'),
    pause: () => void stream.pause(),
    resume: () => void stream.resume(),
  };
  const write = () => stream.write(chunk(), pick(undefined, shared, hear('callback')));
  const writes = {
    write,
    writeTwice: () => [write(), write()],
    writeThrice: () => [write(), write(), write()],
    cork: () => stream.cork(),
    uncork: () => stream.errored || stream.uncork(), // Node would send failed writes again
    end: () => void (below(2) && stream.end(pick(undefined, hear('ended')))),
  };
  const calls = { ...(Class !== Writable && reads), ...(Class !== Readable && writes) };

  function call() {
    if (callsLeft-- <= 0) return;
    if (below(40) === 0) return void stream.destroy(pick(undefined, new Error('destroyed')));
    const name = pick(...Object.keys(calls));
    log('>', name, calls[name]());
  }

  for (let turn = 0; turn < 5; turn++) {
    await new Promise((resolve) =>
      setImmediate(() => {
        markTicks(log);
        call();
        call();
        log(stream.readableLength, stream.readableFlowing, stream.writableLength, stream.writableBuffer?.length);
        log(isReadable(stream), isWritable(stream), isErrored(stream));
        resolve();
      }),
    );
  }
  callsLeft = 0;
  for (let turn = 0; turn < 40; turn++) await nextTurn();
});
