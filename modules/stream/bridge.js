// A Duplex that stands in for other streams: its writes go to one, and its reads come from another.
const { finished } = require('./finished.js');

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
  // Lets the duplex finish once `last` has.
  return (last) =>
    finished(last, { readable: false }, (error) => {
      const callback = onFinish;
      onFinish = null;
      if (!error) callback?.();
    });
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
