// exec() and execFile(): run a child and collect its output.
const { errnoError } = require('internal/errors');
const { Capture } = require('./capture.js');
const { spawn } = require('./child.js');
const { execFileArgumentsFrom, killSignalFrom, maxBufferFrom, shellOptionsFrom, timeoutFrom } = require('./options.js');

/** What went wrong with a captured run, or null. */
function faultOf({ error, code, signal, killed, stderr }, cmd) {
  if (error) return Object.assign(error, { cmd });
  if (code === 0) return null;
  const details = { code: code < 0 ? errnoError(code, 'spawn').code : code, killed, signal, cmd };
  return Object.assign(new Error(`Command failed: ${cmd}\n${stderr}`), details);
}

function execFile(file, ...rest) {
  const { args, options, callback } = execFileArgumentsFrom(rest);
  const { argv0, cwd, env, gid, shell, signal, uid } = options;
  const limits = {
    timeout: timeoutFrom(options),
    maxBuffer: maxBufferFrom(options),
    killSignal: killSignalFrom(options),
  };
  const child = spawn(file, args, { argv0, cwd, env, gid, shell, signal, uid, killSignal: limits.killSignal });
  const cmd = [file, ...args].join(' ');
  const capture = new Capture(child, 'encoding' in options ? options.encoding : 'utf8', limits);
  capture.onResult = (result) => callback?.(faultOf(result, cmd), result.stdout, result.stderr);
  return child;
}

function exec(command, options, callback) {
  if (typeof options === 'function') return exec(command, undefined, options);
  // Through the module, where tools that watch child processes patch it.
  return require('child_process').execFile(command, shellOptionsFrom(command, options), callback);
}

for (const run of [exec, execFile]) {
  const promised = (...args) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    promise.child = run(...args, (error, stdout, stderr) => {
      if (error) reject(Object.assign(error, { stdout, stderr }));
      else resolve({ stdout, stderr });
    });
    return promise;
  };
  Object.defineProperty(promised, 'name', { value: run.name });
  Object.defineProperty(run, Symbol.for('nodejs.util.promisify.custom'), { value: promised });
}

module.exports = { exec, execFile };
