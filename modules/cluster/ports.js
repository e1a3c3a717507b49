// The two ways in which the primary lends a port to workers. Both have
// add(link, callback(errno, reply, handle)), remove(link) and the Set `links`.
const net = require('net');
const { createHandle, descriptorKind } = require('../net/shared.js');

const { EADDRINUSE, EINVAL } = require('os').constants.errno;

/** Every worker gets the descriptor, and the system chooses among them. */
class SharedPort {
  links = new Set();
  #handle;
  #errno;

  constructor(request) {
    this.#errno = String(request.addressType).startsWith('udp') ? this.#bindUDP(request) : this.#bindStream(request);
  }

  #bindUDP({ address, port, fd, options }) {
    const dgram = require('../dgram/shared.js');
    this.#handle = dgram.createHandle();
    if (fd === undefined) return this.#handle.bind(address, port, options);
    return dgram.isUDP(fd) ? this.#handle.open(fd) : -EINVAL;
  }

  #bindStream(request) {
    const { address, port, fd, options } = request;
    this.#handle = createHandle(port < 0 ? 'PipeWrap' : 'TCPServerWrap', 'cluster port');
    if (fd !== undefined) return ['TCP', 'PIPE'].includes(descriptorKind(fd)) ? this.#handle.open(fd) : -EINVAL;
    if (port < 0) return this.#handle.bind(address);
    const errno = this.#handle.bind(address ?? '::', port, options.ipv6Only);
    if (errno === 0 || errno === -EADDRINUSE || address !== null) return errno;
    this.#handle.close();
    return this.#bindStream({ ...request, address: '0.0.0.0' });
  }

  add(link, callback) {
    this.links.add(link);
    callback(this.#errno, {}, this.#errno === 0 ? this.#handle : undefined);
  }

  remove(link) {
    if (this.links.delete(link) && this.links.size === 0) this.#handle.close();
  }
}

/** The primary accepts, and hands each connection to the worker that has been idle longest. */
class RoundRobinPort {
  links = new Set();
  #key;
  #server = net.createServer();
  #idle = new Set();
  /** Connections that no worker has been offered. */
  #waiting = [];

  constructor({ key, address, port, fd, backlog, options }) {
    this.#key = key;
    const place = fd === undefined ? (port < 0 ? { path: address } : { host: address, port }) : { fd };
    this.#server.setMaxListeners(0).once('listening', () => this.#server._handle.attach(this, this));
    this.#server.listen({ ...options, ...place, backlog });
  }

  add(link, callback) {
    const join = () => {
      if (!this.links.has(link)) return;
      const sockname = this.#server.address();
      callback(0, { sockname: typeof sockname === 'string' ? null : sockname });
      this.#release(link);
    };
    this.links.add(link);
    if (this.#server.listening) join();
    else this.#server.once('listening', join).once('error', (error) => callback(error.errno));
  }

  remove(link) {
    if (!this.links.delete(link)) return;
    this.#idle.delete(link);
    if (this.links.size > 0) return;
    for (const handle of this.#waiting.splice(0)) handle.close();
    this.#server.close();
  }

  connection(errno, handle) {
    if (errno !== 0) return;
    this.#waiting.push(handle);
    this.#distribute();
  }

  #release(link) {
    if (this.links.has(link)) this.#idle.add(link);
    this.#distribute();
  }

  #distribute() {
    for (const link of this.#idle) {
      if (this.#waiting.length === 0) return;
      this.#idle.delete(link);
      const handle = this.#waiting.shift();
      link.send({ act: 'newconn', key: this.#key }, handle, ({ accepted }) => this.#settle(link, handle, accepted));
    }
  }

  #settle(link, handle, accepted) {
    if (accepted || this.links.size === 0) handle.close();
    else this.#waiting.push(handle);
    this.#release(link);
  }
}

module.exports = { RoundRobinPort, SharedPort };
