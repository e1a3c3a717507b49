// exec() and execFile(): run a child and collect its output.
const { Buffer } = require('buffer');
const { errnoError, nodeError } = require('internal/errors');
const { spawn } = require('./child.js');
const { execFileArgumentsFrom, killSignalFrom, maxBufferFrom, shellOptionsFrom, timeoutFrom } = require('./options.js');

/** Gathers up to limit bytes of a stream, and returns a function that gives them. */
function collect(stream, encoding, limit, onOverflow) {
  const chunks = [];
  let room = limit;
  if (encoding) stream.setEncoding(encoding);
  stream.on('data', (chunk) => {
    const size = Buffer.byteLength(chunk, stream.readableEncoding);
    if (room >= 0) chunks.push(size > room ? chunk.slice(0, room) : chunk);
    room -= size;
    if (room < 0) onOverflow();
  });
  return () => (stream.readableEncoding ? chunks.join('') : Buffer.concat(chunks));
}

function execFile(file, ...rest) {
  const { args, options, callback } = execFileArgumentsFrom(rest);
  const { argv0, cwd, env, gid, shell, signal, uid } = options;
  const [timeout, maxBuffer, killSignal] = [timeoutFrom(options), maxBufferFrom(options), killSignalFrom(options)];
  const { encoding } = { encoding: 'utf8', ...options };
  const child = spawn(file, args, { argv0, cwd, env, gid, shell, signal, uid, killSignal });
  const cmd = [file, ...args].join(' ');
  let failure = null;
  let [killed, finished] = [false, false];

  function dropOutput() {
    child.stdout.destroy();
    child.stderr.destroy();
  }
  function kill() {
    dropOutput();
    killed = true;
    try {
      child.kill(killSignal);
    } catch (error) {
      failure = error;
      finish();
    }
  }
  const timer = timeout > 0 ? require('timers').setTimeout(kill, timeout) : null;
  const [readStdout, readStderr] = ['stdout', 'stderr'].map((name) =>
    collect(child[name], Buffer.isEncoding(encoding) && encoding, maxBuffer, () => {
      failure = nodeError(RangeError, 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER', `${name} maxBuffer length exceeded`);
      kill();
    }),
  );

  function finish(exitCode, signalCode) {
    if (finished) return;
    finished = true;
    timer?.close();
    const [stdout, stderr] = [readStdout(), readStderr()];
    if (failure === null && exitCode !== 0) {
      failure = Object.assign(new Error(`Command failed: ${cmd}\n${stderr}`), {
        code: exitCode < 0 ? errnoError(exitCode, 'spawn').code : exitCode,
        killed: child.killed || killed,
        signal: signalCode,
      });
    }
    callback?.(failure && Object.assign(failure, { cmd }), stdout, stderr);
  }
  child.on('close', finish).on('error', (error) => {
    failure = error;
    dropOutput();
    finish();
  });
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
