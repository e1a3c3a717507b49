const zlib = require('zlib');
const { promisify } = require('util');
const { buffer } = require('stream/consumers');
const formats = require('./fixtures/formats.json');

const text = 'the quick brown fox. '.repeat(500);
const create = (verb, options) => zlib[`create${verb[0].toUpperCase()}${verb.slice(1)}`](options);

async function main() {
  for (const [verb, { inverse, fromNode }] of Object.entries(formats)) {
    const packed = await promisify(zlib[verb])(text);
    const compressor = create(verb);
    const streamed = buffer(compressor.pipe(create(inverse, { chunkSize: 100 })));
    for (const word of text.split(/(?<=\. )/)) compressor.write(word);
    compressor.end();
    const results = [zlib[`${inverse}Sync`](Buffer.from(fromNode, 'base64')), await promisify(zlib[inverse])(packed), await streamed];
    console.log(verb, packed.length < 200, results.map((result) => `${result}` === text), compressor.bytesWritten);
  }
}

const dictionary = Buffer.from(text);
console.log(`${zlib.inflateSync(zlib.deflateSync(text, { dictionary }), { dictionary })}` === text);
console.log(`${zlib.unzipSync(Buffer.concat([zlib.gzipSync('two '), zlib.gzipSync('members'), Buffer.alloc(3)]))}`);
console.log(zlib.deflateSync('', { level: 9, windowBits: 10 }).subarray(0, 2), zlib.crc32('b', zlib.crc32('a')));
main();
