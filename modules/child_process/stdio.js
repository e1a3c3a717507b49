// The `stdio` option.
const { invalidArgValue, nodeError } = require('internal/errors');

const SHORTHANDS = ['pipe', 'overlapped', 'ignore', 'inherit'];

/** Returns one entry for each descriptor, from a list or from one word for the first three. */
function expandStdio(stdio) {
  if (SHORTHANDS.includes(stdio)) return [stdio, stdio, stdio];
  if (!Array.isArray(stdio)) throw invalidArgValue('stdio', stdio);
  return Array.from({ length: Math.max(stdio.length, 3) }, (_, fd) => stdio[fd] ?? (fd < 3 ? 'pipe' : 'ignore'));
}

/** Reduces each entry to 'pipe', 'ipc', a descriptor of ours to share, or null for none. */
function planStdio(stdio) {
  const plan = expandStdio(stdio).map(planEntry);
  if (plan.indexOf('ipc') !== plan.lastIndexOf('ipc')) {
    throw nodeError(Error, 'ERR_IPC_ONE_PIPE', 'Child process can have only one IPC pipe');
  }
  return plan;
}

function planEntry(entry, fd) {
  if (entry === 'ignore') return null;
  if (entry === 'inherit') return fd;
  if (entry === 'ipc') return entry;
  if (entry === 'pipe' || entry === 'overlapped' || (typeof entry === 'number' && entry < 0)) return 'pipe';
  const shared = typeof entry === 'number' ? entry : (entry.fd ?? (entry._handle ?? entry.handle)?.fd);
  if (typeof shared === 'number') return shared;
  if (typeof entry !== 'string' && !ArrayBuffer.isView(entry)) throw invalidArgValue('stdio', entry);
  const shown = require('internal/inspect').inspect(entry);
  const message = `Asynchronous forks do not support Buffer, TypedArray, DataView or string input: ${shown}`;
  throw nodeError(TypeError, 'ERR_INVALID_SYNC_FORK_INPUT', message);
}

module.exports = { expandStdio, planStdio };
