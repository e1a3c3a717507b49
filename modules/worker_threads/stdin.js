// A worker's stdin: chunks go one way over a port, null for the end, and requests for more come back.

const { Readable, Writable } = require('stream');

// The parent's side.
function feedStdin(port) {
  let onWanted;
  port.onmessage = () => {
    const callback = onWanted;
    onWanted = undefined;
    callback?.();
  };
  port.unref();
  return new Writable({
    write(chunk, encoding, callback) {
      onWanted = callback;
      port.postMessage(new Uint8Array(chunk));
    },
    final(callback) {
      port.postMessage(null);
      callback();
    },
  });
}

// The worker's side. It holds the loop only while a script waits for input.
function openStdin() {
  const port = binding.startData.stdinPort;
  if (!port) return Readable.from([], { objectMode: false });
  let owesRequest = false;
  const stdin = new Readable({
    read() {
      port.ref();
      if (owesRequest) port.postMessage(true);
      owesRequest = false;
    },
  });
  port.on('message', (chunk) => {
    port.unref();
    owesRequest = true;
    stdin.push(chunk);
  });
  port.unref();
  return stdin;
}

module.exports = { feedStdin, openStdin };
