// Gives resources their ids, knows which one is running, and tells the enabled hooks.

const MAIN_SCRIPT_ID = 1;
let lastId = MAIN_SCRIPT_ID;

// A life is what is known of one resource. One that `runsOnce` ends with its callback.
const newLife = (resource, trigger, runsOnce = false) => ({ id: ++lastId, trigger, resource, runsOnce, ended: false });

const topLevel = {};
const outside = { id: 0, trigger: 0, resource: topLevel };
const mainScript = { id: MAIN_SCRIPT_ID, trigger: 0, resource: topLevel };

// The lives that have been entered, innermost last.
const running = [];

// A list is replaced, never changed, and a change waits until no hook is running.
let hooks = [];
let nextHooks = hooks;
let depth = 0;

function setHooks(change) {
  nextHooks = change(nextHooks);
  if (depth === 0) hooks = nextHooks;
}

const isHeard = (name) => hooks.some(({ callbacks }) => callbacks[name] !== undefined);

function emit(name, ...args) {
  if (hooks.length === 0) return;
  depth++;
  try {
    for (const { owner, callbacks } of hooks) {
      if (callbacks[name] !== undefined) Reflect.apply(callbacks[name], owner, args);
    }
  } catch (error) {
    exitOn(error);
  }
  if (--depth === 0) hooks = nextHooks;
}

// No 'uncaughtException' listener is asked, since it would run hooks again.
function exitOn(error) {
  const text = typeof error?.stack === 'string' ? error.stack : new Error(require('util').inspect(error)).stack;
  const process = require('process');
  process._rawDebug(text);
  process.exit(1);
}

function current() {
  return running.at(-1) ?? (binding.runningCallback() === 'main' ? mainScript : outside);
}

function enter(life) {
  running.push(life);
  if (life.id > MAIN_SCRIPT_ID) emit('before', life.id);
}

function leave() {
  const life = running.at(-1);
  if (life?.id > MAIN_SCRIPT_ID) emit('after', life.id);
  running.pop();
  if (life?.runsOnce) end(life);
}

const endedIds = [];

function queueDestroy(id) {
  if (isHeard('destroy') && endedIds.push(id) === 1) binding.beforeImmediates(emitDestroys);
}

function emitDestroys() {
  for (const id of endedIds) emit('destroy', id); // which may add more
  endedIds.length = 0;
}

let collected;

function end(life) {
  if (life.ended) return;
  life.ended = true;
  collected?.unregister(life);
  queueDestroy(life.id);
}

function endWhenCollected(life, holder) {
  if (!isHeard('destroy')) return;
  collected ??= new FinalizationRegistry(queueDestroy);
  collected.register(holder, life.id, life);
}

module.exports = {
  current,
  emit,
  emitDestroys,
  end,
  endWhenCollected,
  enter,
  isHeard,
  leave,
  mainScript,
  newLife,
  outside,
  running,
  setHooks,
};
