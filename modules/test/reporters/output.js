// Sends events through each --test-reporter to its destination.
const { flagValues } = require('internal/runtime');
const process = require('process');
const { takesColours } = require('./text.js');

const BUILT_IN = ['dot', 'junit', 'spec', 'tap'];

// Returns { write, close, hasColours }. Files are written at once, so that no exit cuts them short.
function openDestination(name) {
  if (name === 'stdout' || name === 'stderr') {
    const stream = process[name];
    // Bound now, since tests mock it.
    return { write: stream.write.bind(stream), close() {}, hasColours: takesColours(stream) };
  }
  const { closeSync, openSync, writeFileSync } = require('fs');
  const fd = openSync(name, 'w');
  return { write: (text) => writeFileSync(fd, text), close: () => closeSync(fd), hasColours: false };
}

function openBuiltIn(name, destination) {
  const formatter = require(`./${name}.js`).createFormatter(destination.hasColours);
  function emit(type, data) {
    const text = formatter[type]?.(data);
    if (text) destination.write(text);
  }
  emit('begin');
  return {
    emit,
    close() {
      emit('end');
      destination.close();
    },
  };
}

async function loadReporter(specifier) {
  const loaded = await binding.importFrom(`${process.cwd()}/`, specifier);
  const reporter = loaded.default ?? loaded;
  const isClass = reporter.prototype instanceof require('stream').Stream;
  return isClass ? new reporter() : reporter;
}

function openCustom(specifier, destination) {
  const { Readable, compose } = require('stream');
  const events = new Readable({ objectMode: true, highWaterMark: Number.MAX_SAFE_INTEGER, read() {} });
  const written = loadReporter(specifier).then(async (reporter) => {
    const composed = compose(events, reporter);
    if (composed.readable) for await (const text of composed) destination.write(text);
    else await require('stream/promises').finished(composed);
  });
  // Thrown, it would be taken for a test's stray error.
  written.then(destination.close, (error) => {
    process.stderr.write(`The reporter ${specifier} failed: ${require('internal/inspect').inspect(error)}\n`);
    process.exit(7);
  });
  return {
    emit: (type, data) => events.push({ type, data }),
    close() {
      events.push(null);
      return written;
    },
  };
}

function openOutput() {
  const names = flagValues('test-reporter');
  const destinations = flagValues('test-reporter-destination');
  const outputs = (names.length > 0 ? names : ['spec']).map((name, at) => {
    const open = BUILT_IN.includes(name) ? openBuiltIn : openCustom;
    return open(name, openDestination(destinations[at] ?? 'stdout'));
  });
  return {
    emit(type, data) {
      for (const output of outputs) output.emit(type, data);
    },
    close: () => Promise.all(outputs.map((output) => output.close())),
  };
}

module.exports = { openOutput };
