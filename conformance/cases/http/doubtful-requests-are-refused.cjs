// A proxy in front might read any of these differently.
const { once } = require('node:events');
const http = require('node:http');
const net = require('node:net');

const post = 'POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked';
const withExtension = (extension) => `${post}\r\n\r\n1;${extension}\r\na\r\n0\r\n\r\n`;
const get = (target, fields = '') => `GET ${target} HTTP/1.1\r\nHost: a\r\n${fields}\r\n`;
const requests = {
  'a tab after chunked': `${post}\t\r\n\r\n0\r\n\r\n`,
  'a space after chunked': `${post} \r\n\r\n0\r\n\r\n`,
  'an extension ends in ;': withExtension('a;'),
  'a quoted extension name': withExtension('"a"'),
  'text after a quoted value': withExtension('a="b"c'),
  'a quoted value': withExtension('a="b;\\"";c'),
  'a backslash in the host': get('http://a\\@b/'),
  'a fragment in the host': get('http://a#@b/'),
  'two @ in a row': get('http://a@@b/'),
  'a backslash in the path': get('http://a/\\'),
  'a bare CR for an empty line': get('/', '\rX: y\r\n'),
  'bytes after a declined upgrade': get('/', 'Connection: upgrade\r\nUpgrade: h2c\r\n') + get('/next'),
};

(async () => {
  for (const [label, text] of Object.entries(requests)) {
    const seen = [];
    const server = http.createServer((req, res) => {
      req.on('error', () => {}).resume();
      req.on('end', () => {
        seen.push(req.url);
        res.end();
      });
    });
    server.on('clientError', (error, socket) => {
      seen.push(error.code);
      socket.destroy();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const client = net.connect(server.address().port, '127.0.0.1').on('error', () => {});
    await new Promise((resolve) => client.on('close', resolve).resume().end(text));
    console.log(`${label}:`, seen.join(' '));
    server.close();
  }
})();
