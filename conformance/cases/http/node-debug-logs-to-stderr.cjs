const { spawnSync } = require('child_process');

const script = `const http = require('http');
const server = http.createServer((req, res) => res.end()).listen(0, '127.0.0.1', () =>
  http.get({ host: '127.0.0.1', port: server.address().port }, (res) => res.resume().on('end', () => server.close())));`;
for (const NODE_DEBUG of ['http', 'other']) {
  const { stderr } = spawnSync(process.execPath, ['-e', script], { env: { NODE_DEBUG }, encoding: 'utf8' });
  console.log(NODE_DEBUG, /^HTTP \d+: /m.test(stderr), stderr.includes('can expose sensitive data'));
}
