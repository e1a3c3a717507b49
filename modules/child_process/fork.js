// fork(): a child that runs a script, with a message channel.
const process = require('process');
const { nodeError } = require('internal/errors');
const { validateArray, validateObject } = require('internal/validators');
const { spawn } = require('./child.js');
const { pathFrom, refuseNullBytes } = require('./options.js');
const { expandStdio } = require('./stdio.js');

const EVAL_FLAG = /^(-e|-p|-pe|--eval|--print)(=|$)/;

/** Our own flags, less a script given inline, which the child would run in place of its module. */
function inheritedFlags() {
  return process.execArgv.filter((flag, index, flags) => {
    const [, name, joined] = EVAL_FLAG.exec(flags[index - 1]) ?? [];
    return !EVAL_FLAG.test(flag) && !(name && !joined);
  });
}

function fork(modulePath, args, given) {
  const script = pathFrom(modulePath, 'modulePath');
  if (typeof args === 'object' && args !== null && !Array.isArray(args)) return fork(script, [], args);
  validateArray(args ?? [], 'args');
  const options = { __proto__: null, ...validateObject(given ?? {}, 'options'), shell: false };
  const execPath = refuseNullBytes(options.execPath || process.execPath, 'options.execPath');
  const flags = options.execArgv || inheritedFlags();
  flags.forEach((flag, index) => refuseNullBytes(flag, `options.execArgv[${index}]`));

  if (!Array.isArray(options.stdio)) {
    const word = typeof options.stdio === 'string' ? options.stdio : options.silent ? 'pipe' : 'inherit';
    options.stdio = [...expandStdio(word), 'ipc'];
  } else if (!options.stdio.includes('ipc')) {
    const message = "Forked processes must have an IPC channel, missing value 'ipc' in options.stdio";
    throw nodeError(Error, 'ERR_CHILD_PROCESS_IPC_REQUIRED', message);
  }
  return spawn(execPath, [...flags, script, ...(args ?? [])], options);
}

module.exports = { fork };
