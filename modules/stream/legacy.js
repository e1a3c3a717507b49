// Streams from before Readable, which only emit 'data' and 'end'.
const { fail } = require('./lifecycle.js');
const { isStandardStream, listenFirst } = require('./pipe.js');

function pipeOldStyle(source, destination, options) {
  const attached = [];
  function listen(emitter, type, listener) {
    if (type === 'error') listenFirst(emitter, type, listener);
    else emitter.on(type, listener);
    attached.push([emitter, type, listener]);
  }
  function detach() {
    for (const [emitter, type, listener] of attached) emitter.removeListener(type, listener);
  }
  function onError(error) {
    detach();
    if (require('events').prototype.listenerCount.call(this, 'error') === 0) this.emit('error', error);
  }
  let ended = false;
  function endWith(method) {
    if (ended) return;
    ended = true;
    destination[method]?.();
  }

  listen(source, 'data', (chunk) => {
    if (destination.writable && destination.write(chunk) === false) source.pause?.();
  });
  listen(destination, 'drain', () => {
    if (source.readable) source.resume?.();
  });
  if (options?.end !== false && !isStandardStream(destination)) {
    listen(source, 'end', () => endWith('end'));
    listen(source, 'close', () => endWith('destroy'));
  }
  listen(source, 'error', onError);
  listen(destination, 'error', onError);
  listen(source, 'end', detach);
  listen(source, 'close', detach);
  listen(destination, 'close', detach);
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
