// Seeded random pipelines, pipes, loops and watches. Each prints a digest of its events and when they came.
// To see one in full, pass its number.
const { createHash } = require('crypto');
const { PassThrough, Readable, Transform, Writable, finished, pipeline, promises } = require('stream');

const [FIRST, LAST] = process.argv[2] ? [+process.argv[2], +(process.argv[3] ?? process.argv[2])] : [1, 150];
let seed, lines, turn, steps;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (...choices) => choices[random(choices.length)];
const show = (value) => (value instanceof Error ? (value.code ?? value.message) : String(value));

// Each line starts a chain of ticks and one of microtasks, and says how far those of the line before had come.
function log(...values) {
  lines.push(`turn ${turn} +${steps.ticks}t +${steps.microtasks}m: ${values.map(show).join(' ')}`);
  const own = (steps = { ticks: 0, microtasks: 0 });
  const chain = (schedule, name) => schedule(() => own === steps && ++own[name] < 9 && chain(schedule, name));
  chain(process.nextTick, 'ticks');
  chain(queueMicrotask, 'microtasks');
}

const anyDelay = () => pick((run) => run(), (run) => run(), process.nextTick, queueMicrotask, setImmediate);
const anyOptions = () => ({ objectMode: true, highWaterMark: pick(0, 1, 2, 16), autoDestroy: random(8) > 0 });

// Returns step(stream, callback), which now and then fails or destroys the stream at one of its calls.
function anyFault(name) {
  let [left, kind] = [random(14), random(3)];
  return (stream, callback) => {
    if (left-- !== 0) return false;
    if (kind === 0) stream.destroy();
    else if (kind === 1 && callback) callback(new Error(`${name} failed`));
    else stream.destroy(new Error(`${name} destroyed`));
    return true;
  };
}

function observe(name, stream) {
  for (const type of ['end', 'finish', 'error', 'close', 'drain', 'unpipe']) {
    stream.on(type, (value) => log(name, type, type === 'error' ? value : ''));
  }
  if (random(3) > 0) return stream;
  const sides = pick({}, {}, { readable: false }, { writable: false });
  anyDelay()(() => finished(stream, sides, (error) => log(name, 'finished', error)));
  return stream;
}

function source() {
  const [delay, fault] = [anyDelay(), anyFault('source')];
  let left = random(5);
  const read = () => delay(() => fault(stream) || stream.push(left-- > 0 ? left : null));
  const stream = new Readable({ ...anyOptions(), read });
  return observe('source', stream);
}

function middle(name) {
  if (random(4) === 0) return observe(name, new PassThrough(anyOptions()));
  const [delay, fault, copies] = [anyDelay(), anyFault(name), random(3)];
  const stream = new Transform({
    ...anyOptions(),
    transform(chunk, _, callback) {
      log(name, 'takes', chunk);
      for (let i = 1; i < copies; i++) this.push(chunk);
      delay(() => fault(stream, callback) || callback(null, copies ? chunk : undefined));
    },
    flush: pick(undefined, (callback) => delay(() => fault(stream, callback) || callback(null, 'rest'))),
    final: pick(undefined, undefined, (callback) => delay(() => callback())),
  });
  return observe(name, stream);
}

function sink(name) {
  const [delay, fault] = [anyDelay(), anyFault(name)];
  const answer = (callback) => delay(() => fault(stream, callback) || callback());
  const write = (chunk, _, callback) => (log(name, 'takes', chunk), answer(callback));
  const stream = new Writable({ ...anyOptions(), write, final: pick(undefined, answer) });
  return observe(name, stream);
}

function generator(name) {
  let left = random(12);
  return async function* (input) {
    for await (const chunk of name === 'first' ? [1, 2, 3] : input) {
      if (left-- === 0) throw new Error(`${name} threw`);
      yield chunk;
    }
  };
}

function consumer() {
  let [left, throws] = [random(8), random(2)];
  return async (input) => {
    for await (const chunk of input) {
      log('loop takes', chunk);
      if (left-- > 0) continue;
      if (throws) throw new Error('loop threw');
      break;
    }
    return 'result';
  };
}

function stages() {
  const first = pick(source, source, () => [1, 2, 3], () => generator('first'))();
  const between = Array.from({ length: random(3) }, (_, i) => pick(middle, middle, generator)(`middle${i}`));
  return [first, ...between, pick(sink, sink, middle, consumer, generator)('last')];
}

const report = (label, promise) => promise.then((value) => log(label, value), (error) => log(label, 'rejects', error));

const scenes = [
  () => pipeline(...stages(), (error, value) => log('pipeline', error, value)),
  () => {
    const controller = new AbortController();
    const row = stages();
    const end = random(4) > 0 || typeof row.at(-1) === 'function';
    report('pipeline', promises.pipeline(...row, { signal: controller.signal, end }));
    if (random(2)) anyDelay()(() => controller.abort());
  },
  () => {
    const stream = source();
    report('loop', consumer()(stream.iterator({ destroyOnReturn: random(2) === 0 })));
  },
  () => {
    const [from, sinks] = [source(), [sink('a'), sink('b')]];
    for (const each of sinks) pick(() => from, () => from.pipe(middle('between')))().pipe(each, { end: random(4) > 0 });
    if (random(2)) anyDelay()(() => from.unpipe(pick(undefined, ...sinks)));
  },
];

function play(number) {
  [seed, lines, turn, steps] = [number * 7919, [], 0, { ticks: 0, microtasks: 0 }];
  log('start');
  scenes[number % scenes.length]();
  setImmediate(function nextTurn() {
    if (++turn < parseInt(lines.at(-1).slice(5)) + 8) return setImmediate(nextTurn);
    const text = lines.join('\n');
    console.log(number, FIRST === LAST ? text : createHash('sha1').update(text).digest('hex').slice(0, 8));
    if (number < LAST) play(number + 1);
  });
}
process.on('uncaughtException', (error) => log('uncaught', error));
setImmediate(play, FIRST);
