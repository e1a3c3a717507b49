// require('node:test/reporters'). Each of ours is a formatter: an object from an
// event's type, 'begin' or 'end' to a function that returns text. Here they become streams.
const { notSupported } = require('internal/errors');
const process = require('process');
const { takesColours } = require('./text.js');

const formatterOf = (name) => require(`./${name}.js`).createFormatter(takesColours(process.stdout));

function asGenerator(name) {
  return async function* (source) {
    const formatter = formatterOf(name);
    if (formatter.begin) yield formatter.begin();
    for await (const { type, data } of source) {
      const text = formatter[type]?.(data);
      if (text) yield text;
    }
    if (formatter.end) yield formatter.end();
  };
}

// Called with or without `new`, or by stream.compose with the events.
function spec(source) {
  if (source?.[Symbol.asyncIterator]) return asGenerator('spec')(source);
  const formatter = formatterOf('spec');
  return new (require('stream').Transform)({
    writableObjectMode: true,
    transform: ({ type, data }, _encoding, done) => done(null, formatter[type]?.(data) || undefined),
    flush: (done) => done(null, formatter.end() || undefined),
  });
}

function lcov() {
  throw notSupported('Coverage, which the lcov reporter prints,');
}

module.exports = { dot: asGenerator('dot'), junit: asGenerator('junit'), spec, tap: asGenerator('tap'), lcov };
