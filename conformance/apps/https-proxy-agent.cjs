// The agent tells HTTPS from HTTP by finding "node:https:" in the stack. npm uses it too.
const http = require('node:http');
const https = require('node:https');
const { HttpsProxyAgent } = require('https-proxy-agent');

const proxy = http.createServer().on('connect', (request, socket) => {
  console.log('the proxy is asked for', request.url);
  socket.end('HTTP/1.1 403 No\r\nContent-Length: 0\r\n\r\n');
});
proxy.listen(0, '127.0.0.1', () => {
  const agent = new HttpsProxyAgent(`http://127.0.0.1:${proxy.address().port}`);
  https.get('https://127.0.0.1:1/', { agent }, (response) => {
    console.log(response.statusCode);
    response.resume();
    proxy.close();
  });
});
