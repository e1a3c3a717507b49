const { Duplex, PassThrough, Readable, Writable } = require('stream');
const { text } = require('stream/consumers');
const { finished, pipeline } = require('stream/promises');

(async () => {
  const halves = ReadableStream.from(['a\ud83c', '\udf89b']);
  const zipped = halves.pipeThrough(new TextEncoderStream()).pipeThrough(new CompressionStream('gzip'));
  const restored = zipped.pipeThrough(new DecompressionStream('gzip')).pipeThrough(new TextDecoderStream());
  console.log(await text(restored));
  const corrupt = ReadableStream.from([Buffer.from('not gzip')]).pipeThrough(new DecompressionStream('gzip'));
  await text(corrupt).catch((error) => console.log(error.name, error.code));

  const shout = new TransformStream({ transform: (chunk, out) => out.enqueue(`${chunk}!`) });
  console.log(await pipeline(Readable.from(['a', 'b']), shout, text));
  console.log(await text(Readable.fromWeb(Readable.toWeb(Readable.from(['round', 'trip'])))));
  console.log(await text(Duplex.fromWeb(Duplex.toWeb(new PassThrough())).end('both ways')));

  const refusing = new Writable({ highWaterMark: 4, write: (_chunk, _encoding, callback) => callback(new Error('refused')) });
  const endless = new ReadableStream({ pull: (source) => source.enqueue('x'), cancel: (why) => console.log(why.message) });
  await endless.pipeTo(Writable.toWeb(refusing)).catch((error) => console.log('pipe', error.message));
  await finished(endless);
  console.log(endless, new WritableStream(), new CountQueuingStrategy({ highWaterMark: 2 }));

  const bytes = new ReadableStream({
    type: 'bytes',
    pull({ byobRequest }) {
      byobRequest.view[0] = 7;
      byobRequest.respond(1);
    },
  });
  const given = new Uint8Array(4);
  console.log(await bytes.getReader({ mode: 'byob' }).read(given, { min: 3 }), given.length);
})();
