// A handler that reads synchronously holds the loop; one that awaits lets it turn.
import http from 'node:http';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
const server = http.createServer(async (req, res) => {
  const file = new URL(req.url === '/missing' ? './fixtures/absent.json' : './fixtures/settings.json', import.meta.url);
  let turned = false;
  setImmediate(() => { turned = true; });
  try {
    const text = req.url === '/sync' ? readFileSync(file, 'utf8') : await readFile(file, 'utf8');
    res.end(`${JSON.parse(text).colour}, loop turned: ${turned}`);
  } catch (err) {
    res.statusCode = 500;
    res.end(err.code);
  }
});
await new Promise((done) => server.listen(0, '127.0.0.1', done));
for (const path of ['/sync', '/async', '/missing']) {
  const res = await new Promise((done) => http.get({ host: '127.0.0.1', port: server.address().port, path, agent: false }, done));
  let body = '';
  for await (const part of res) body += part;
  console.log(path, res.statusCode, body);
}
server.close();
