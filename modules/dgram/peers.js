// What an endpoint does toward a peer: send it a datagram, or connect to it. Both first need a port and its address.
const { nextTick } = require('internal/runtime');
const { addressError } = require('../net/shared.js');
const { DONE, NOT_STARTED, UNDER_WAY } = require('./endpoint.js');

/** Without an ip, it goes to the connected peer. Only a callback learns how it went. */
function write({ handle, family }, { pieces, port, host, callback }, ip) {
  const report = (errno) => {
    if (errno !== 0) return callback?.(addressError(errno, 'send', host, port));
    return callback?.(
      null,
      pieces.reduce((size, piece) => size + piece.byteLength, 0),
    );
  };
  const immediate = handle?.send(pieces, ip, port, family.number === 6, report);
  if (callback && immediate !== undefined) nextTick(report, immediate);
}

function post(endpoint, datagram) {
  const complain = (error) => error.code === 'ERR_IP_BLOCKED' || endpoint.socket.emit('error', error);
  endpoint.withPort(() =>
    endpoint.findPeer(datagram.host, (error, ip) => {
      if (error) nextTick(datagram.callback ?? complain, error);
      else write(endpoint, datagram, ip);
    }),
  );
}

function announceConnection(socket, error, callback) {
  if (!error) return socket.emit('connect');
  if (!callback) return socket.emit('error', error);
  socket.off('connect', callback);
  return callback(error);
}

function connect(endpoint, { host, port, callback }) {
  const { socket, family } = endpoint;
  const dial = (ip) => {
    const errno = endpoint.handle.connect(ip, port, family.number === 6);
    return errno === 0 ? null : addressError(errno, 'connect', host, port);
  };
  endpoint.connectStage = UNDER_WAY;
  endpoint.withPort(() => {
    if (callback) socket.once('connect', callback);
    endpoint.findPeer(host, (failure, ip) => {
      if (!endpoint.handle) return;
      const error = failure || dial(ip);
      endpoint.connectStage = error ? NOT_STARTED : DONE;
      nextTick(announceConnection, socket, error, callback);
    });
  });
}

module.exports = { connect, post, write };
