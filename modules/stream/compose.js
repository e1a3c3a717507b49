// compose(): several streams as one Duplex.
const { abortError, invalidArgValue, missingArgs } = require('internal/errors');
const { toDuplex } = require('./duplex_from.js');
const { Facade } = require('./facade.js');
const { finished } = require('./finished.js');
const { connect } = require('./pipeline.js');
const { isNodeStream, isWebStream } = require('./kinds.js');
const { isReadable, isWritable } = require('./status.js');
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

  let isRunning = true;
  const tail = connect(stages, undefined, (error) => {
    isRunning = false;
    const isSealed = !facade.readable && !facade.writable;
    if (!facade.answer('stop', error) && (error || isSealed)) facade.duplex.destroy(error);
  });
  const facade = new Facade({
    target: stages[0],
    source: tail,
    writesBytes: isWebStream(given[0]),
    readsBytes: isWebStream(given[last]),
    stop(error) {
      if (isRunning) destroy(tail, error || abortError());
      return isRunning;
    },
  });
  if (facade.writable) finished(tail, () => facade.answer('finish'));
  return facade.connect();
}

module.exports = { compose };
