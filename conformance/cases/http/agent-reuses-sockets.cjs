// A queued request gets the socket on a tick, and keeps its own context.
const http = require('http');
const { serve } = require('../ordering/fixtures/sockets.cjs');
const { log, scene, watch, within } = require('../ordering/fixtures/ruler.cjs');

scene('one socket', () => serve(http.createServer((request, response) => { log('request', request.url); response.end('x'); }), (address) => {
  const agent = new http.Agent({ keepAlive: true, maxSockets: 1 }).on('free', () => log('free'));
  const get = (path, then) => within(path, () => watch(path, http.get({ ...address, path, agent }, (response) => watch(path, response, 'data end').on('end', () => then?.())), 'socket finish response close'));
  get('/1');
  get('/2', () => setImmediate(get, '/3'));
}));
