// Each turn's results are sorted: the standard leaves the microtask in which a promise settles partly open.
const { isErrored } = require('stream');
const { nextTurn, runScenarios } = require('../stream/fixtures/scenarios.cjs');

function describe(value) {
  if (value instanceof Error) return value.name === 'Error' ? value.message : value.name;
  if (ArrayBuffer.isView(value)) return `${value.constructor.name}(${value})`;
  return value?.done === undefined ? String(value) : `${value.done} ${describe(value.value)}`;
}

runScenarios(150, async ({ below, pick }, log) => {
  const notes = [];
  const note = (...parts) => void notes.push(parts.map(describe).join(' '));
  function hook(name) {
    const behaviour = pick('return', 'return', 'return', 'wait', 'wait', below(3) ? 'return' : 'throw');
    return (value) => {
      note(name, typeof value === 'object' && !ArrayBuffer.isView(value) ? '' : value);
      if (behaviour === 'throw') throw new Error(name);
      return behaviour === 'wait' ? nextTurn() : undefined;
    };
  }
  const type = pick(undefined, 'bytes');
  let source, transformer, reader, writer;
  let serial = 0;
  const chunk = () => Uint8Array.from({ length: 1 + below(4) }, () => ++serial);
  const strategy = () => ({ highWaterMark: below(3) });
  const start = (controller) => void (source = controller);
  let readable = new ReadableStream({ type, start, pull: hook('pull'), cancel: hook('cancel') }, strategy());
  const sink = new WritableStream({ write: hook('write'), close: hook('close'), abort: hook('abort') }, strategy());
  const onTransform = hook('transform');
  const transform = new TransformStream(
    {
      start: (controller) => void (transformer = controller),
      transform: (value, controller) => (controller.enqueue(value), onTransform(value)),
      flush: hook('flush'),
    },
    strategy(),
    strategy(),
  );
  const writable = pick(sink, transform.writable);
  const aborter = new AbortController();
  let byob = false;
  const read = () => {
    if (!reader) byob = below(2) === 0 && !!type;
    reader ??= readable.getReader(byob ? { mode: 'byob' } : {});
    return byob ? reader.read(new (pick(Uint8Array, Uint16Array))(3), { min: 1 + below(2) }) : reader.read();
  };
  const write = () => (writer ??= writable.getWriter()).write(chunk());
  const enqueue = () => source.enqueue(chunk());
  const calls = [
    ...[read, read, read, write, write, enqueue, enqueue, enqueue],
    ...Object.values({
      respond: () => source.byobRequest?.respond(below(4)),
      close: () => source.close(),
      error: () => pick(source, transformer).error(new Error('errored')),
      cancel: () => (reader ?? readable).cancel('cancelled'),
      release: () => void (reader = reader?.releaseLock()),
      releaseWriter: () => void (writer = writer?.releaseLock()),
      closeWriter: () => (writer ?? writable).close(),
      abort: () => (writer ?? writable).abort('aborted'),
      closed: () => pick(reader, writer)?.closed,
      // Node reads, and so loses, one chunk when the sink has already failed. We follow the standard and do not.
      pipeTo: () => isErrored(sink) || readable.pipeTo(sink, { signal: aborter.signal, preventClose: below(3) === 0 }),
      pipeThrough: () => void (readable = readable.pipeThrough(transform)),
      signal: () => aborter.abort('signalled'),
      tee() {
        const [left, right] = readable.tee();
        readable = left;
        return right.getReader().read();
      },
    }),
  ];
  for (let turn = 0; turn < 8; turn++) {
    const call = pick(...calls);
    const report = (result) => note(turn, call.name, result);
    new Promise((resolve) => resolve(call())).then(report, report);
    for (let wait = 0; wait < 6; wait++) await nextTurn();
    log(turn, call.name, notes.splice(0).sort().join('; '), readable.locked, source.desiredSize);
  }
});
