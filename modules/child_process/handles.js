// Sends sockets and servers over a channel. A server goes on counting the
// connections that it sent away, by asking the process that has them.
const { Server, Socket } = require('net');
const { nodeError } = require('internal/errors');
const { handleFromDescriptor, isHandle, kListening } = require('../net/shared.js');

const ignore = () => {};
const udp = () => require('../dgram/shared.js');

/** By channel: { sent: Map of server to SentSockets, received: Map of key to ReceivedSockets }. */
const ledgers = new WeakMap();

function ledgerOf(channel) {
  if (!ledgers.has(channel)) {
    const sent = new Map();
    ledgers.set(channel, { sent, received: new Map() });
    channel.onDisconnect = () => sent.forEach((sockets) => sockets.abandon());
  }
  return ledgers.get(channel);
}

/** One server's connections that now live at the other end of a channel. */
class SentSockets {
  #channel;
  #gone = false;
  #awaited = { NODE_SOCKET_COUNT: [], NODE_SOCKET_ALL_CLOSED: [] };

  constructor(channel, key) {
    this.#channel = channel;
    this.key = key;
  }

  count(callback) {
    this.#ask('NODE_SOCKET_GET_COUNT', 'NODE_SOCKET_COUNT', callback);
  }

  whenEmpty(callback) {
    this.#ask('NODE_SOCKET_NOTIFY_CLOSE', 'NODE_SOCKET_ALL_CLOSED', callback);
  }

  #ask(cmd, answer, callback) {
    this.#awaited[answer].push(callback);
    if (this.#gone) this.abandon();
    else this.#channel.send({ cmd, key: this.key }, null, {}, ignore);
  }

  hear({ cmd, count }) {
    this.#awaited[cmd]?.shift()?.(count);
  }

  /** A process that has gone holds no connections. */
  abandon() {
    this.#gone = true;
    for (const callback of Object.values(this.#awaited).flatMap((list) => list.splice(0))) callback(0);
  }
}

/** Returns the name under which sent travels. */
function checkSendable(sent) {
  if (sent instanceof Socket && !sent.encrypted) return 'net.Socket'; // TLS keys cannot follow a descriptor
  if (sent instanceof Server) return 'net.Server';
  if (isHandle(sent)) return 'net.Native';
  if (sent instanceof require('dgram').Socket) return 'dgram.Socket';
  if (udp().isHandle(sent)) return 'dgram.Native';
  throw nodeError(TypeError, 'ERR_INVALID_HANDLE_TYPE', 'This handle type cannot be sent');
}

/** Returns { message, handle, confirm() }, or null when sent has no handle any more. */
function pack(channel, msg, sent, { keepOpen }) {
  const type = checkSendable(sent);
  const message = { cmd: 'NODE_HANDLE', type, msg };
  let handle = sent;
  if (type === 'dgram.Socket') [handle, message.dgramType] = [udp().handleOf(sent), sent.type];
  else if (!type.endsWith('.Native')) handle = sent._handle;
  if (!handle) return null;
  if (type !== 'net.Socket') return { message, handle, confirm: ignore };
  if (sent.server) message.key = enrol(channel, sent.server);
  if (keepOpen) return { message, handle, confirm: ignore };

  if (sent._server) sent._server._connections--;
  sent.setTimeout(0);
  sent._handle = sent._server = null;
  handle.readStop();
  return { message, handle, confirm: () => handle.close() };
}

function enrol(channel, server) {
  const { sent } = ledgerOf(channel);
  if (!sent.has(server)) sent.set(server, new SentSockets(channel, String(sent.size)));
  const { remotes } = server[kListening];
  if (!remotes.includes(sent.get(server))) remotes.push(sent.get(server));
  return sent.get(server).key;
}

function receivedBy(channel, key) {
  const { received } = ledgerOf(channel);
  if (!received.has(key)) received.set(key, { open: 0, onEmpty: null });
  return received.get(key);
}

/** Calls back with the socket or server that came with message, or nothing if its descriptor was lost. */
function receive(channel, { type, key, dgramType }, callback) {
  const fd = binding.takeDescriptor(channel.pipe);
  if (fd === undefined) {
    callback();
  } else if (type === 'dgram.Socket') {
    callback(require('dgram').createSocket(dgramType).bind({ fd, exclusive: true }));
  } else if (type === 'dgram.Native') {
    const handle = udp().createHandle();
    handle.open(fd);
    callback(handle);
  } else if (type === 'net.Native') {
    callback(handleFromDescriptor(fd, 'TCPSocketWrap'));
  } else if (type === 'net.Server') {
    callback(new Server().listen(handleFromDescriptor(fd, 'TCPServerWrap')));
  } else {
    const socket = new Socket({ fd });
    const sockets = receivedBy(channel, key);
    sockets.open++;
    callback(socket.once('close', () => --sockets.open === 0 && sockets.onEmpty?.()));
  }
}

function answer(channel, message) {
  const { cmd, key, seq } = message;
  const reply = (fields) => channel.send({ key, seq, ...fields }, null, {}, ignore);
  if (cmd === 'NODE_SOCKET_GET_COUNT') {
    reply({ cmd: 'NODE_SOCKET_COUNT', count: receivedBy(channel, key).open });
  } else if (cmd === 'NODE_SOCKET_NOTIFY_CLOSE') {
    const sockets = receivedBy(channel, key);
    sockets.onEmpty = () => reply({ cmd: 'NODE_SOCKET_ALL_CLOSED' });
    if (sockets.open === 0) sockets.onEmpty();
  } else {
    [...ledgerOf(channel).sent.values()].find((sockets) => sockets.key === key)?.hear(message);
  }
}

module.exports = { answer, checkSendable, pack, receive };
