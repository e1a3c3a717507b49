// A Duplex that stands in for other streams: its writes go to one, and its reads come from another.

// Returns the function that lets the duplex finish, to be called when the writes have all arrived.
function forwardWrites(duplex, target) {
  let onDrain = null;
  let onFinish = null;
  duplex._write = (chunk, encoding, callback) => {
    if (target.write(chunk, encoding)) callback();
    else onDrain = callback;
  };
  duplex._final = (callback) => {
    target.end();
    onFinish = callback;
  };
  target.on('drain', () => {
    const callback = onDrain;
    onDrain = null;
    callback?.();
  });
  return () => {
    const callback = onFinish;
    onFinish = null;
    callback?.();
  };
}

function forwardReads(duplex, source) {
  let wanted = false;
  duplex._read = () => {
    wanted = false;
    for (let chunk = source.read(); chunk !== null; chunk = source.read()) if (!duplex.push(chunk)) return;
    wanted = true;
  };
  source.on('readable', () => wanted && duplex._read());
  source.on('end', () => duplex.push(null));
}

module.exports = { forwardWrites, forwardReads };
