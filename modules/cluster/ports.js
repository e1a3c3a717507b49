// The ports that the primary holds for its workers. The first request for a place opens it, and the last worker to give
// it back closes it.
const net = require('net');
const { createHandle, descriptorKind } = require('../net/shared.js');
const { Dealer } = require('./dealer.js');

const { EADDRINUSE, EINVAL } = require('os').constants.errno;

/** By key. */
const ports = new Map();

const isUDP = ({ addressType }) => String(addressType).startsWith('udp');

class Port {
  /** By link, the request of each worker that has the port or waits for it. */
  #loans = new Map();
  /** Once it is known: { errno }, and either a handle for each worker or the dealer's sockname. */
  #outcome;
  #dealer;
  #close;

  constructor(request, isDealt) {
    if (isDealt) {
      this.#listen(request);
    } else {
      const { errno, handle } = bind(request);
      this.#close = () => handle.close();
      this.#outcome = errno === 0 ? { errno, handle } : { errno };
    }
  }

  #listen({ key, address, port, fd, backlog, options }) {
    const server = net.createServer();
    const settle = (outcome) => {
      this.#outcome = outcome;
      for (const link of [...this.#loans.keys()]) this.#answer(link);
    };
    this.#dealer = new Dealer(key);
    this.#close = () => server.close();
    server.once('error', ({ errno }) => settle({ errno }));
    server.once('listening', () => {
      server._handle.attach(this.#dealer, this.#dealer);
      settle({ errno: 0, sockname: port < 0 || typeof server.address() === 'string' ? null : server.address() });
    });
    const place = fd === undefined ? (port < 0 ? { path: address } : { host: address, port }) : { fd };
    server.listen({ ...options, ...place, backlog });
  }

  lend(link, request) {
    if (this.#loans.has(link)) return link.answer(request, { errno: -EADDRINUSE });
    this.#loans.set(link, request);
    if (this.#outcome) this.#answer(link);
  }

  #answer(link) {
    const { handle, ...reply } = this.#outcome;
    link.answer(this.#loans.get(link), reply, handle);
    if (reply.errno === 0) this.#dealer?.seat(link);
    else this.takeBack(link);
  }

  takeBack(link) {
    const request = this.#loans.get(link);
    if (!this.#loans.delete(link)) return;
    this.#dealer?.unseat(link);
    if (this.#loans.size > 0) return;
    ports.delete(request.key);
    this.#close();
  }
}

/** Returns { errno, handle }. The handle does not listen, so that only the workers take from it. */
function bind(request) {
  const { address, port, fd, options } = request;
  const dgram = isUDP(request) && require('../dgram/shared.js');
  const handle = dgram ? dgram.createHandle() : createHandle(port < 0 ? 'PipeWrap' : 'TCPServerWrap', 'cluster port');
  if (fd !== undefined) {
    const fits = dgram ? dgram.isUDP(fd) : ['TCP', 'PIPE'].includes(descriptorKind(fd));
    return { errno: fits ? handle.open(fd) : -EINVAL, handle };
  }
  const errno =
    port < 0 ? handle.bind(address) : handle.bind(address ?? '::', port, dgram ? options : options.ipv6Only);
  if (errno === 0 || errno === -EADDRINUSE || address !== null) return { errno, handle };
  handle.close(); // the system has no IPv6
  return bind({ ...request, address: '0.0.0.0' });
}

/** A socket's path may be only about 100 bytes long. */
function withShortPath(request) {
  if (request.port >= 0 || request.address.startsWith('\0')) return request;
  const relative = require('path').relative(require('process').cwd(), request.address);
  return relative.length < request.address.length ? { ...request, address: relative } : request;
}

/** With `dealsConnections` the primary accepts. Otherwise, and for UDP, the system chooses among the workers. */
function lend(link, request, dealsConnections) {
  const { key } = request;
  if (!ports.has(key)) ports.set(key, new Port(withShortPath(request), dealsConnections && !isUDP(request)));
  ports.get(key).lend(link, request);
}

const takeBack = (link, key) => ports.get(key)?.takeBack(link);

function takeBackAll(link) {
  for (const port of ports.values()) port.takeBack(link);
}

module.exports = { lend, takeBack, takeBackAll };
