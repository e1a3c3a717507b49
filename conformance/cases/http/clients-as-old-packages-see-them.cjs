const http = require('node:http');
const https = require('node:https');

// nock 14 and tracers patch both modules, and must not see one request twice.
const { request } = http;
http.request = () => console.log('https went through http.request');
https.request('https://127.0.0.1:1').on('error', (error) => console.log(error.code)).on('close', askServer).end();

// The package "request", and so Yarn, looks for an own property.
function askServer() {
  const server = http.createServer((req, res) => res.end()).listen(0, '127.0.0.1', () => {
    request({ host: '127.0.0.1', port: server.address().port, agent: false }, (res) => {
      console.log(Object.hasOwn(res, 'socket'), res.socket === res.req.socket, res.connection === res.socket);
      res.resume();
      server.close();
    }).end();
  });
}
