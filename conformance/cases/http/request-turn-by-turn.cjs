// One exchange, as both sides see it.
const http = require('http');
const { serve } = require('../ordering/fixtures/sockets.cjs');
const { log, say, scene, watch, within } = require('../ordering/fixtures/ruler.cjs');

function exchange(options, send, answer) {
  const server = http.createServer((request, response) => {
    log('request');
    watch('server request', request, 'end aborted error close');
    answer(request, watch('server response', response, 'prefinish finish close'));
  });
  server.on('connection', (socket) => socket.unref());
  serve(server, (address) => {
    const request = within('client', () => http.request({ ...address, agent: new http.Agent({ keepAlive: true }), ...options }));
    request.on('response', (response) => watch('client response', response, 'data end aborted error close'));
    send(watch('client request', request, 'socket continue finish response error close'));
  });
}
const end = (request) => request.end();
scene('get', () => exchange({ agent: false }, end, (_, response) => response.end('a', say('ended'))));
scene('keep-alive', () => exchange({}, end, (_, response) => response.end('a')));
scene('chunks', () => exchange({}, end, (_, response) => { response.write('a', say('wrote')); response.end('b'); }));
scene('later', () => exchange({}, end, (_, response) => setImmediate(() => response.end())));
scene('post', () => exchange({ method: 'POST' }, (request) => { request.write('a', say('wrote')); request.end('b', say('ended')); }, (request, response) => watch('server request', request, 'data').on('end', () => response.end())));
scene('continue', () => exchange({ method: 'POST', headers: { expect: '100-continue' } }, (request) => request.on('continue', () => request.end('a')), (request, response) => request.pipe(response)));
scene('server hangs up', () => exchange({}, end, (request) => request.socket.destroy()));
scene('server hangs up midway', () => exchange({}, end, (_, response) => response.write('a', () => response.destroy())));
scene('client hangs up', () => exchange({}, (request) => request.end().on('response', () => request.destroy()), (_, response) => response.write('a')));
scene('client gives up at once', () => exchange({}, (request) => request.destroy(), () => {}));
