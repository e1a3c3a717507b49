// The promise version of writeFile also takes its data as an iterable or a stream.

const { Buffer } = require('buffer');
const { abortError, invalidArgType } = require('internal/errors');
const { validateBoolean } = require('internal/validators');

const { promised, toOptions } = binding;

function checkAborted(signal) {
  if (signal?.aborted) throw abortError(signal.reason);
}

function checkedOptions(chunks, given) {
  const options = toOptions(given);
  validateBoolean(options.flush ?? false, 'options.flush');
  if (typeof (chunks?.[Symbol.asyncIterator] ?? chunks?.[Symbol.iterator]) !== 'function') {
    throw invalidArgType('data', ['string', 'Buffer', 'TypedArray', 'DataView'], chunks);
  }
  checkAborted(options.signal);
  return options;
}

async function writeChunks(fd, chunks, given) {
  const { encoding, signal, flush } = checkedOptions(chunks, given);
  for await (const chunk of chunks) {
    const bytes = ArrayBuffer.isView(chunk) ? chunk : Buffer.from(chunk, encoding || 'utf8');
    await promised.writeFile(fd, bytes, { signal });
    checkAborted(signal);
  }
  if (flush) await promised.fsync(fd);
}

async function writeChunksToPath(path, chunks, given, defaultFlag) {
  const options = checkedOptions(chunks, given);
  const fd = await promised.open(path, options.flag || defaultFlag, options.mode);
  try {
    await writeChunks(fd, chunks, options);
  } finally {
    await promised.close(fd);
  }
}

module.exports = { writeChunks, writeChunksToPath };
