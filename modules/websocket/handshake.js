// The HTTP request that opens a WebSocket.
const { createHash, randomBytes } = require('crypto');

const ACCEPT_SUFFIX = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';

function faultOf({ headers }, key, protocols) {
  const { upgrade, 'sec-websocket-accept': accept, 'sec-websocket-protocol': protocol } = headers;
  const expected = createHash('sha1').update(`${key}${ACCEPT_SUFFIX}`).digest('base64');
  if (upgrade.toLowerCase() !== 'websocket') return `The server switched to ${upgrade}`;
  if (accept !== expected) return 'The server sent a wrong Sec-WebSocket-Accept';
  if (headers['sec-websocket-extensions']) return 'The server chose an extension that was not offered';
  const agreed = protocols.length === 0 ? protocol === undefined : protocols.includes(protocol);
  return agreed ? null : 'The server chose none of the offered protocols';
}

/** Calls back once, with an error or with (null, socket, protocol). Destroying the returned request gives up. */
function shakeHands(url, protocols, extraHeaders, callback) {
  const key = randomBytes(16).toString('base64');
  const headers = { 'user-agent': 'node', ...extraHeaders, connection: 'upgrade', upgrade: 'websocket' };
  Object.assign(headers, { 'sec-websocket-key': key, 'sec-websocket-version': '13' });
  if (protocols.length > 0) headers['sec-websocket-protocol'] = protocols.join(', ');
  const scheme = url.protocol === 'wss:' ? 'https' : 'http';
  const req = require(scheme).get(url, { protocol: `${scheme}:`, headers, agent: false });
  req.on('error', callback);
  req.on('response', (res) => req.destroy(new Error(`The server answered with status ${res.statusCode}, not 101`)));
  req.on('upgrade', (res, socket, rest) => {
    const fault = faultOf(res, key, protocols);
    if (fault) {
      socket.destroy();
      callback(new Error(fault));
      return;
    }
    socket.unshift(rest);
    callback(null, socket, res.headers['sec-websocket-protocol'] ?? '');
  });
  return req;
}

module.exports = { shakeHands };
