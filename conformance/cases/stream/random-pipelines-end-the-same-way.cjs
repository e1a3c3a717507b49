const { Duplex, PassThrough, Readable, Transform, Writable, compose } = require('stream');
const { pipeline } = require('stream/promises');
const { nextTurn, runScenarios } = require('./fixtures/scenarios.cjs');

runScenarios(120, async ({ below, pick }, log) => {
  const count = 2 + below(3);
  const failing = below(count * 2);
  const received = [];
  const check = (index, chunk) => {
    if (index === failing && `${chunk}`.includes('b')) throw new Error(`stage ${index}`);
    return chunk;
  };
  const withCallback = (act) => (chunk, _encoding, callback) => {
    Promise.resolve(chunk)
      .then(act)
      .then((result) => callback(null, result), callback);
  };

  function source() {
    async function* letters() {
      for (const letter of 'abc') yield check(0, letter);
    }
    return pick(
      () => letters,
      () => Readable.from(letters()),
      () => ReadableStream.from(letters()),
      () => Duplex.from(letters()),
    )();
  }
  function middle(index) {
    const step = (chunk) => `${check(index, chunk)}`;
    async function* mapper(input) {
      for await (const chunk of input) yield step(chunk);
    }
    return pick(
      () => mapper,
      () => Duplex.from(mapper),
      () => compose(new PassThrough(), mapper),
      () => new Transform({ transform: withCallback(step), highWaterMark: below(3) }),
      () => new TransformStream({ transform: (chunk, output) => output.enqueue(step(chunk)) }),
    )();
  }
  function sink(index) {
    const take = (chunk) => void received.push(`${check(index, chunk)}`);
    async function consumer(input) {
      for await (const chunk of input) take(chunk);
    }
    return pick(
      () => consumer,
      () => Duplex.from(consumer),
      () => new Writable({ write: withCallback(take), highWaterMark: below(3) }),
      () => new WritableStream({ write: take }),
    )();
  }

  const stages = Array.from({ length: count }, (_, index) => (index ? (index < count - 1 ? middle : sink) : source)(index));
  let outcome = 'unsettled';
  pipeline(stages).then(
    () => (outcome = received.join('')),
    (error) => (outcome = error.code ?? error.message),
  );
  for (let turn = 0; turn < 4; turn++) await nextTurn();
  log(stages.map((stage) => (typeof stage === 'function' ? 'function' : (stage.destroyed ?? 'web'))));
  log(failing, outcome);
});
