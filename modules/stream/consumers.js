// Reads a whole stream or async iterable into one value. A format is a way to collect the chunks, and then any
// conversions of what was collected. Each conversion takes a promise of its own, as programs can count microtasks.
const buffers = require('buffer');

function asBytes() {
  const parts = [];
  return { add: (chunk) => parts.push(chunk), result: () => new buffers.Blob(parts) };
}

// One decoder sees all the bytes, since a character may span two chunks.
function asText() {
  const decoder = new (require('encoding').TextDecoder)();
  const parts = [];
  return {
    add: (chunk) => parts.push(typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true })),
    result: () => parts.join('') + decoder.decode(),
  };
}

const unwrap = (blob) => blob.arrayBuffer();

const FORMATS = {
  arrayBuffer: [asBytes, unwrap],
  blob: [asBytes],
  buffer: [asBytes, unwrap, (memory) => buffers.Buffer.from(memory)],
  bytes: [asBytes, unwrap, (memory) => new Uint8Array(memory)],
  text: [asText],
  json: [asText, (text) => JSON.parse(text)],
};

async function collect(stream, { add, result }) {
  for await (const chunk of stream) add(chunk);
  return result();
}

for (const [name, [newCollector, ...conversions]] of Object.entries(FORMATS)) {
  Object.assign(exports, {
    [name]: (stream) => conversions.reduce((value, convert) => value.then(convert), collect(stream, newCollector())),
  });
}
