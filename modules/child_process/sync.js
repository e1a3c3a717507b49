// spawnSync(), execFileSync() and execSync().
const { Buffer } = require('buffer');
const { errnoError, invalidArgType, nodeError } = require('internal/errors');
const {
  commandFrom,
  execFileArgumentsFrom,
  killSignalFrom,
  maxBufferFrom,
  shellOptionsFrom,
  timeoutFrom,
} = require('./options.js');
const { planStdio } = require('./stdio.js');

function inputFrom({ input, encoding }) {
  if (typeof input === 'string') return Buffer.from(input, Buffer.isEncoding(encoding) ? encoding : 'utf8');
  if (ArrayBuffer.isView(input)) return input;
  throw invalidArgType('options.stdio[0]', ['Buffer', 'TypedArray', 'DataView', 'string'], input);
}

// Coverage tools patch this, as process.binding('spawn_sync'), to reach every child's environment.
const syncSpawner = { spawn: (command) => binding.spawnSync(command, command.stdio) };

function spawnSync(file, args, options) {
  const command = commandFrom(file, args, options);
  const limits = {
    timeout: timeoutFrom(command),
    maxBuffer: maxBufferFrom(command),
    killSignal: killSignalFrom(command),
  };
  const plan = planStdio(command.stdio || 'pipe');
  if (plan.includes('ipc')) throw nodeError(Error, 'ERR_IPC_SYNC_FORK', 'IPC cannot be used with synchronous forks');
  const stdio = plan.map((entry) => (entry === 'pipe' ? new Uint8Array(0) : entry));
  if (command.input) stdio[0] = inputFrom(command);

  const { errno, ...result } = syncSpawner.spawn(Object.assign(command, limits, { stdio }));
  if (result.output && command.encoding && command.encoding !== 'buffer') {
    result.output = result.output.map((buffer) => buffer && buffer.toString(command.encoding));
  }
  result.stdout = result.output?.[1];
  result.stderr = result.output?.[2];
  if (errno === 0) return result;
  const error = errnoError(errno, `spawnSync ${command.file}`);
  return { error: Object.assign(error, { path: command.file, spawnargs: command.args.slice(1) }), ...result };
}

function outputOf(file, args, options) {
  const result = spawnSync(file, args, options);
  const complaint = result.stderr?.length > 0 ? result.stderr : null;
  if (complaint && !options.stdio) require('process').stderr.write(complaint);
  if (!result.error && result.status === 0) return result.stdout;
  const cmd = [options.argv0 || file, ...args].join(' ');
  throw Object.assign(result.error ?? new Error(`Command failed: ${cmd}${complaint ? `\n${complaint}` : ''}`), result);
}

function execFileSync(file, ...rest) {
  const { args, options } = execFileArgumentsFrom(rest);
  return outputOf(file, args, options);
}

function execSync(command, options) {
  return outputOf(command, [], shellOptionsFrom(command, options));
}

module.exports = { execFileSync, execSync, spawnSync, syncSpawner };
