// Shows exactly when things happen. Scenes run one after another, and each line
// that they log is stamped with a reading of three rulers:
//
//   turn 2      two check phases have passed since the scene began
//   tick 1.3    in the first batch of ticks, a chain of ticks has taken three steps
//   micro 2.1   likewise for the second batch of microtasks
//
// The chains start with the first line of a callback. Lines that follow it before
// they have taken a step are "at once".
// A line also names its AsyncLocalStorage store, unless that is the scene's own.
// The pool has one thread, and every turn waits for it, so a trip takes one turn.
process.env.UV_THREADPOOL_SIZE = '1';
const { AsyncLocalStorage } = require('async_hooks');
const fs = require('fs');

const [ROUNDS, TICKS, MICROTASKS, QUIET_TURNS] = [6, 10, 30, 8];
const storage = new AsyncLocalStorage();
const folder = fs.mkdtempSync(`${require('os').tmpdir()}/hard-`);
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
let [turn, quietSince, reading] = [0, 0, null];

function chain(schedule, name, steps, then, step = 1) {
  schedule(() => {
    reading = `, ${name}.${step}`;
    if (step < steps) chain(schedule, name, steps, then, step + 1);
    else then?.();
  });
}

function measure(round) {
  chain(process.nextTick, `tick ${round}`, TICKS);
  chain(queueMicrotask, `micro ${round}`, MICROTASKS, () =>
    process.nextTick(() => (round < ROUNDS ? measure(round + 1) : (reading = null))),
  );
}

function describe(value) {
  if (value instanceof Error) return value.code ?? value.message;
  if (Buffer.isBuffer(value)) return value.length > 40 ? `${value.length} bytes` : JSON.stringify(`${value}`);
  return typeof value === 'object' && value !== null ? '{}' : String(value);
}

function startRulers() {
  quietSince = turn;
  if (reading !== null) return;
  reading = '';
  measure(1);
}

function log(...values) {
  startRulers();
  const store = storage.getStore() === 'scene' ? '' : ` in ${storage.getStore() ?? 'no context'}`;
  console.log(`  ${values.map(describe).join(' ')} (turn ${turn}${reading})${store}`);
  reading ||= ', at once';
}

const poolMark = fs.openSync(`${folder}/pool-mark`, 'a');

function waitForPool() {
  const { size } = fs.fstatSync(poolMark);
  fs.write(poolMark, '.', () => {});
  while (fs.fstatSync(poolMark).size === size) sleep(0.05);
}

function sleep(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

const scenes = [];

// The timers phase ends a turn. The sleep makes this timer due in it.
function endTurn() {
  setTimeout(waitForPool, 1);
  sleep(2);
}

// A scene is over once it has logged nothing for some turns.
function nextTurn() {
  turn++;
  if (turn - quietSince > QUIET_TURNS) {
    scenes.shift();
    if (scenes.length > 0) setImmediate(begin);
    return;
  }
  setImmediate(nextTurn);
  endTurn();
}

function begin() {
  console.log(scenes[0].name);
  turn = 0;
  setImmediate(nextTurn);
  endTurn();
  startRulers();
  storage.run('scene', scenes[0].run);
}

function scene(name, run) {
  if (scenes.push({ name, run }) === 1) setImmediate(begin);
}

module.exports = {
  scene,
  log,
  sleep,
  folder,
  waitForPool,
  /** Returns a callback that logs the label and its arguments. */
  say:
    (label) =>
    (...args) =>
      log(label, ...args),
  /** Logs how a promise settles. */
  settle: (label, promise) =>
    promise.then(
      (value) => log(label, 'fulfils', value),
      (error) => log(label, 'rejects', error),
    ),
  /** Logs the events that the words of names list. */
  watch(label, emitter, names) {
    for (const name of names.split(' ')) emitter.on(name, (...args) => log(label, name, ...args));
    return emitter;
  },
  within: (store, run) => storage.run(store, run),
};
