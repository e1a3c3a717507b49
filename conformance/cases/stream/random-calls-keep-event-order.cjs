const { Duplex, Readable, Transform, Writable, finished, pipeline } = require('stream');
const { markTicks, nextTurn, runScenarios } = require('./fixtures/scenarios.cjs');

const EVENTS = ['end', 'finish', 'prefinish', 'drain', 'close', 'pause', 'resume', 'unpipe'];
const describe = (value) => value?.code ?? value?.message ?? String(value);

runScenarios(150, async ({ below, pick }, log) => {
  const objectMode = below(4) === 0;
  const chunk = () => 'abcde'.slice(0, 1 + below(5));

  function make(name, Class) {
    const when = pick((fn) => fn(), process.nextTick, setImmediate);
    const hook = (method) => (callback) => {
      log(name, method);
      when(() => callback(below(14) === 0 ? new Error(method) : undefined));
    };
    const options = { objectMode, highWaterMark: pick(0, 1, 3, 16), autoDestroy: below(6) > 0 };
    let left = below(5);
    if (Class === Transform) {
      options.transform = (data, _, callback) => hook(`transform ${data}`)((error) => callback(error, data));
      if (below(2)) options.flush = hook('flush');
    } else {
      options.read = function () {
        log(name, 'read');
        when(() => log(name, 'push', this.push(left-- > 0 ? chunk() : null)));
      };
      options.write = (data, _, callback) => hook(`write ${data}`)(callback);
      if (below(3) === 0) options.writev = (writes, callback) => hook(`writev ${writes.length}`)(callback);
      options.allowHalfOpen = below(3) > 0;
    }
    if (below(3) === 0) options.final = hook('final');
    if (below(5) === 0) options.construct = hook('construct');
    if (below(4) === 0) options.destroy = (error, callback) => when(() => callback(error));
    const stream = new Class(options).setMaxListeners(0);
    for (const event of EVENTS) stream.on(event, () => log(name, event));
    return stream.on('error', (error) => log(name, 'error', describe(error)));
  }

  const source = make('source', pick(Readable, Readable, Duplex, Transform));
  const sink = make('sink', pick(Writable, Writable, Duplex, Transform));
  const report = (what) => (error) => log(what, describe(error));
  const onReadable = () => log('readable', source.read(pick(undefined, 2)));
  const onData = (data) => log('data', data);
  const calls = {
    write: () => sink.write(chunk()),
    writeTwice: () => [sink.write(chunk()), sink.write(chunk())],
    writeWithCallback: () => sink.write(chunk(), report('written')),
    cork: () => sink.cork(),
    uncork: () => sink.uncork(),
    end: () => void sink.end(pick(undefined, 'z'), pick(undefined, report('ended'))),
    read: () => source.read(pick(undefined, 0, 1, 4)),
    unshift: () => source.unshift('u'),
    feed: () => source.write?.(chunk()),
    endSource: () => void source.end?.(),
    onData: () => void source.on('data', onData),
    offData: () => void source.off('data', onData),
    onReadable: () => void source.on('readable', onReadable),
    offReadable: () => void source.off('readable', onReadable),
    pause: () => void source.pause(),
    resume: () => void source.resume(),
    drainSink: () => void sink.resume?.(),
    pipe: () => void source.pipe(sink),
    unpipe: () => void source.unpipe(sink),
    pipeline: () => void pipeline(source, sink, report('pipeline')),
    finished: () => void finished(pick(source, sink), report('finished')),
    destroy: () => void pick(source, sink).destroy(pick(undefined, new Error('destroyed'))),
  };
  for (let turn = 0; turn < 4; turn++) {
    await new Promise((resolve) =>
      setImmediate(() => {
        markTicks(log);
        for (let count = 1 + below(3); count > 0; count--) {
          const name = pick(...Object.keys(calls));
          try {
            log('>', name, calls[name]());
          } catch (error) {
            log('>', name, 'threw', describe(error));
          }
        }
        log(source.readableLength, source.readableFlowing, source.readable, sink.writableLength, sink.writable);
        resolve();
      }),
    );
  }
  for (let turn = 0; turn < 8; turn++) await nextTurn();
});
