// compose(): several streams as one Duplex.
const { abortError, invalidArgValue, missingArgs } = require('internal/errors');
const { forwardReads, forwardWrites } = require('./bridge.js');
const { Duplex } = require('./duplex.js');
const { toDuplex } = require('./duplex_from.js');
const { finished } = require('./finished.js');
const { connect } = require('./pipeline.js');
const { isNodeStream, isReadable, isWebStream, isWritable } = require('./status.js');
const { destroy } = require('./teardown.js');

// The first and last stages must be Node streams, for the duplex to write to and read from.
function asOuterStage(stage) {
  if (typeof stage === 'function') return toDuplex(stage, 'body');
  if (!isWebStream(stage)) return stage;
  const { duplexFromWeb, readableFromWeb, writableFromWeb } = require('./from_web.js');
  const adapt = stage.readable ? duplexFromWeb : stage.getReader ? readableFromWeb : writableFromWeb;
  return adapt(stage, { objectMode: true, allowHalfOpen: true });
}

function compose(...given) {
  if (given.length === 0) throw missingArgs('streams');
  if (given.length === 1) return toDuplex(given[0], 'body');
  const last = given.length - 1;
  const stages = given.map((stage, index) => {
    if (index === 0 || index === last) stage = asOuterStage(stage);
    if (!isNodeStream(stage)) return stage;
    if (index < last && !isReadable(stage))
      throw invalidArgValue(`streams[${index}]`, given[index], 'must be readable');
    if (index > 0 && !isWritable(stage)) throw invalidArgValue(`streams[${index}]`, given[index], 'must be writable');
    return stage;
  });

  let running = true;
  let onStopped = null;
  const head = stages[0];
  const tail = connect(stages, undefined, (error) => {
    running = false;
    if (onStopped) onStopped(error);
    else if (error || (!readable && !writable)) duplex.destroy(error);
  });
  const writable = !!isWritable(head);
  const readable = !!isReadable(tail);
  const duplex = new Duplex({
    writable,
    readable,
    writableObjectMode: !!head.writableObjectMode && !isWebStream(given[0]),
    readableObjectMode: !!tail.readableObjectMode && !isWebStream(given[last]),
  });
  if (writable) finished(tail, forwardWrites(duplex, head));
  if (readable) forwardReads(duplex, tail);
  duplex._destroy = (error, callback) => {
    if (!running) return callback(error);
    onStopped = callback;
    destroy(tail, error || abortError());
  };
  return duplex;
}

module.exports = { compose };
