// When ticks and microtasks run among the events of one read.
const http = require('http');
const net = require('net');
const { serve } = require('../ordering/fixtures/sockets.cjs');
const { log, say, scene, watch } = require('../ordering/fixtures/ruler.cjs');

const post = (path) => `POST ${path} HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n1\r\nb\r\n0\r\n\r\n`;
const get = (path) => `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`;
const send = (text, listener) => serve(http.createServer(listener), (address) => net.connect(address).unref().resume().write(text));
scene('pipelined gets', () => send(get('/1') + get('/2'), (request, response) => {
  log(request.url, request.complete);
  watch(request.url, request, 'end close');
  watch(`response ${request.url}`, response, 'finish close').end();
}));
scene('pipelined posts', () => send(post('/1') + post('/2'), (request, response) => {
  log(request.url);
  watch(request.url, request, 'data end close').on('end', () => response.end());
}));
scene('async handler', () => send(post('/1'), async (request, response) => {
  log('handler');
  await null;
  log('resumed', request.complete);
  for await (const chunk of request) log(chunk);
  log('read');
  response.end(say('ended'));
}));
scene('close with an idle connection', () => {
  const server = http.createServer((_, response) => response.end());
  serve(server, (address) => http.get(address, (response) => response.resume().on('end', () => { log('end'); server.close(say('closed')); })));
});
