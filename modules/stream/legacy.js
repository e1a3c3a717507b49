// Streams from before Readable, which only emit 'data' and 'end'.
const { Subscriptions } = require('../internal/subscriptions.js');
const { fail } = require('./lifecycle.js');
const { shouldEnd } = require('./pipe.js');

function pipeOldStyle(source, destination, options) {
  const link = new Subscriptions();
  link.on(source, 'data', (chunk) => destination.writable && destination.write(chunk) === false && source.pause?.());
  link.on(destination, 'drain', () => source.readable && source.resume?.());
  if (shouldEnd(destination, options)) {
    // A source that is over takes its destination along, by whichever of the two events comes first.
    let isTold = false;
    for (const [type, method] of Object.entries({ end: 'end', close: 'destroy' })) {
      link.on(source, type, () => {
        if (isTold) return;
        isTold = true;
        destination[method]?.();
      });
    }
  }
  const cancel = () => link.cancel();
  link.on(source, 'end', cancel);
  link.on(source, 'close', cancel);
  link.on(destination, 'close', cancel);
  for (const stream of [source, destination]) {
    link.first(stream, 'error', (error) => {
      link.cancel();
      if (require('events').prototype.listenerCount.call(stream, 'error') === 0) stream.emit('error', error);
    });
  }
  destination.emit('pipe', source);
  return destination;
}

function feedFromOldStyle(readable, source) {
  let paused = false;
  source.on('data', (chunk) => {
    if (readable.push(chunk) || !source.pause) return;
    paused = true;
    source.pause();
  });
  source.on('end', () => readable.push(null));
  source.on('error', (error) => fail(readable, error));
  source.on('close', () => readable.destroy());
  source.on('destroy', () => readable.destroy());
  readable._read = () => {
    if (!paused || !source.resume) return;
    paused = false;
    source.resume();
  };
  for (const [name, member] of Object.entries(source)) {
    if (typeof member === 'function' && readable[name] === undefined) readable[name] = member.bind(source);
  }
  return readable;
}

module.exports = { pipeOldStyle, feedFromOldStyle };
