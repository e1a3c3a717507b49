// In Node each context starts with fresh classes. Here it gets what earlier scripts did to them, and should say so.
const { ownKeys, getOwnPropertyDescriptor } = Reflect;

// Test runners set it anew for each file.
const HARMLESS = 'prepareStackTrace';

const methodOf = (owner, key) => getOwnPropertyDescriptor(owner, key)?.value;

function snapshotOf(owner, label) {
  const keys = ownKeys(owner);
  const methodKeys = keys.filter((key) => key !== HARMLESS && typeof methodOf(owner, key) === 'function');
  return { owner, label, keys, methodKeys, methods: methodKeys.map((key) => owner[key]) };
}

function changedKey({ owner, keys, methodKeys, methods }) {
  for (let at = 0; at < methods.length; at++) if (owner[methodKeys[at]] !== methods[at]) return methodKeys[at];
  const now = ownKeys(owner);
  return now.length > keys.length ? now.find((key) => key !== HARMLESS && !keys.includes(key)) : undefined;
}

/** Notes the classes as they are. Returns a function that warns, once, if one has a new or replaced member. */
function watchForLeaks(classes) {
  let snapshots = classes.flatMap((Class) => [
    snapshotOf(Class, Class.name),
    snapshotOf(Class.prototype, `${Class.name}.prototype`),
  ]);
  return function warnOfLeak() {
    for (const snapshot of snapshots) {
      const key = changedKey(snapshot);
      if (key === undefined) continue;
      snapshots = [];
      const message = `A script changed ${snapshot.label}.${String(key)}, and a new vm context inherits that: in minijs, contexts share their classes`;
      require('process').emitWarning(message, { code: 'MINIJS_SHARED_CLASS' });
      return;
    }
  };
}

module.exports = { watchForLeaks };
