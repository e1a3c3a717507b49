const http = require('http');
const { listen } = require('../http/fixtures/wire.cjs');

const { text } = require('stream/consumers');
const server = http.createServer(async (req, res) => res.end(JSON.stringify([req.method, req.rawHeaders.slice(2).join('|'), await text(req)])));
async function* parts() {
  yield Buffer.from('a');
  yield Buffer.from('b');
}
listen(server).then(async (port) => {
  for (const init of [
    { headers: { 'X-Mixed': ' 1 ', Accept: 'a/b' } },
    { method: 'post' },
    { method: 'PUT', body: 'é' },
    { method: 'POST', body: new URLSearchParams({ a: 'b c' }) },
    { method: 'POST', body: new Blob(['x'], { type: 'a/b' }) },
    { method: 'DELETE', body: parts(), duplex: 'half' },
  ]) {
    console.log(await (await fetch(`http://127.0.0.1:${port}`, init)).json());
  }
  server.close();
});
