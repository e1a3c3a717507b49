// require('stream/promises').
const { validateBoolean } = require('internal/validators');
const { isIterable, isNodeStream, isWebStream } = require('./kinds.js');

function finished(stream, options) {
  if (options?.cleanup) validateBoolean(options.cleanup, 'cleanup');
  return new Promise((resolve, reject) => {
    const cleanup = require('./finished.js').finished(stream, options, (error) => {
      if (options?.cleanup) cleanup();
      if (error) reject(error);
      else resolve();
    });
  });
}

function pipeline(...stages) {
  return new Promise((resolve, reject) => {
    const last = stages.at(-1);
    const isOptions =
      last && typeof last === 'object' && !isNodeStream(last) && !isIterable(last) && !isWebStream(last);
    const options = isOptions ? stages.pop() : undefined;
    require('./pipeline.js').connect(stages, options, (error, value) => (error ? reject(error) : resolve(value)));
  });
}

module.exports = { finished, pipeline };
