const { execFile } = require('child_process');
const net = require('net');
const { promisify } = require('util');
const { listen } = require('./fixtures/wire.cjs');

// Answers with the request's target, under a field that only the insecure parser takes.
const server = net.createServer((socket) => {
  socket.on('error', () => {}).once('data', (request) => {
    socket.end(`HTTP/1.1 200 OK\r\nA: \x01\r\n\r\n${/ (\S+)/.exec(request)[1].replace(/:\d+/, '')}`);
  });
});

listen(server).then(async (port) => {
  const url = `http://127.0.0.1:${port}`;
  const script = `const net = require('net');
    console.log(net.getDefaultAutoSelectFamily(), net.getDefaultAutoSelectFamilyAttemptTimeout(), require('dns').getDefaultResultOrder());
    require('http').get('${url}/a', (res) => res.pipe(process.stdout)).on('error', (error) => console.log(error.code));`;
  for (const flags of [
    ['--no-network-family-autoselection', '--dns-result-order=ipv4first'],
    ['--insecure-http-parser', '--network-family-autoselection-attempt-timeout=123'],
    ['--insecure-http-parser', '--use-env-proxy'],
  ]) {
    const { stdout } = await promisify(execFile)(process.execPath, [...flags, '-e', script], { env: { http_proxy: url } });
    console.log(stdout.trim());
  }
  server.close();
});
