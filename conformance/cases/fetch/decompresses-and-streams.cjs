const http = require('http');
const { listen } = require('../http/fixtures/wire.cjs');

const zlib = require('zlib');
const encoders = {
  gzip: zlib.gzipSync,
  deflate: zlib.deflateSync,
  Deflate: zlib.deflateRawSync,
  br: zlib.brotliCompressSync,
  'deflate, gzip': (text) => zlib.gzipSync(zlib.deflateSync(text)),
  unknown: (text) => text,
};
const server = http.createServer((req, res) => {
  const coding = req.headers.coding;
  res.setHeader('content-encoding', coding).end(encoders[coding]('abc'.repeat(100_000)));
});
listen(server).then(async (port) => {
  for (const coding in encoders) {
    const res = await fetch(`http://127.0.0.1:${port}`, { headers: { coding } });
    const copy = res.clone().text();
    let size = 0;
    for await (const chunk of res.body) size += chunk.length;
    console.log(coding, size, (await copy).slice(-4), res.bodyUsed);
  }
  server.close();
});
