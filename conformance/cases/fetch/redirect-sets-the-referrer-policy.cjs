const http = require('node:http');

const server = http.createServer((req, res) => {
  const policy = new URL(req.url, 'http://any').searchParams.get('policy');
  if (policy) res.writeHead(302, { location: '/next', 'referrer-policy': policy });
  res.end(String(req.headers.referer).replace(/:\d+/, ''));
});

server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  for (const [ofRedirect, referrerPolicy] of [
    ['no-referrer'],
    ['origin, unknown'],
    ['no-referrer, unsafe-url'],
    ['unknown'],
    ['unsafe-url', 'no-referrer'],
    ['unsafe-url', 'origin'],
  ]) {
    const response = await fetch(`${url}?policy=${ofRedirect}`, { referrer: `${url}secret`, referrerPolicy });
    console.log(`${referrerPolicy}, then ${ofRedirect}:`, await response.text());
  }
  for (const referrerPolicy of ['', 'same-origin', 'no-referrer-when-downgrade']) {
    const response = await fetch(url, { referrer: 'https://other.test/page', referrerPolicy });
    console.log(`from elsewhere, ${referrerPolicy}:`, await response.text());
  }
  server.close();
  server.closeAllConnections();
});
