// Stalls a worker, or with kind 0 a child, as it starts or before its nth message.
function stallThread({ line: script, nth, kind, ms }) {
  const { threadId, parentPort } = require('node:worker_threads');
  if (threadId !== Number(kind) || (threadId === 0 && !process.argv[1]?.endsWith(script))) return;
  if (nth === 0) return stall(ms);
  const dispatch = Symbol.for('nodejs.internal.kHybridDispatch');
  const real = parentPort[dispatch];
  parentPort[dispatch] = function (value, type, event) {
    if (type === 'message' && --nth === 0) stall(ms);
    return real.call(this, value, type, event);
  };
}
