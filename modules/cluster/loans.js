// The ports that a worker has borrowed from the primary.

/** Every loan that was asked for, and is neither refused nor given back. */
const loans = new Set();

const granted = () => [...loans].filter(({ handle }) => handle !== undefined);

class Loan {
  handle;
  #link;
  #request;

  /** owner is the server or the UDP socket. */
  constructor(link, owner, request) {
    const { addressType, port, fd } = request;
    const isFile = port < 0 && !request.address.startsWith('\0');
    this.#link = link;
    this.#request = request;
    this.owner = owner;
    this.address = isFile ? require('path').resolve(request.address) : request.address;
    this.place = [this.address, port, addressType, fd].join(' ');
    // Every worker's first listen(0) gets one port, and every second one another. Those at one place share a count.
    this.count = [...loans].find(({ place }) => place === this.place)?.count ?? { asked: 0 };
    this.key = port === 0 ? `${this.place} ${this.count.asked++}` : this.place;
    loans.add(this);
  }

  /** Calls back with (errno, handle), and calls onListening once the owner has started on that handle. */
  ask(callback, onListening) {
    const { address, key } = this;
    this.#link.send({ act: 'borrow', ...this.#request, address, key }, undefined, ({ errno, sockname }, shared) => {
      if (errno === 0) this.#take(shared ?? new Inlet(sockname, address), onListening);
      else loans.delete(this);
      callback(errno, this.handle);
    });
  }

  #take(handle, onListening) {
    const { close } = handle;
    this.handle = handle;
    handle.close = (...args) => {
      if (loans.delete(this)) this.#link.send({ act: 'giveBack', key: this.key });
      return close.apply(handle, args);
    };
    const { addressType, address, port, fd } = this.#request;
    const bound = { port };
    handle.getsockname(bound);
    this.owner.once('listening', () => loans.has(this) && onListening({ addressType, address, port: bound.port, fd }));
  }

  get hasRoom() {
    const { _connections: connections, maxConnections, dropMaxConnection } = this.owner;
    return Boolean(this.handle.admit) && (dropMaxConnection || !(connections >= (maxConnections ?? Infinity)));
  }
}

/** Stands where a server's handle would, and takes the connections that the primary accepts. */
class Inlet {
  #sockname;
  #hold;
  admit = null;

  constructor(sockname, path) {
    this.#hold = binding.hold(sockname ? `port ${sockname.port}` : path);
    this.#sockname = sockname;
  }

  attach(server, events) {
    this.admit = (connection) => events.connection.call(server, 0, connection);
  }

  listen() {
    return 0;
  }

  getsockname(address) {
    Object.assign(address, this.#sockname);
    return 0;
  }

  ref() {
    this.#hold.setRef(true);
  }

  unref() {
    this.#hold.setRef(false);
  }

  close() {
    this.#hold.close();
  }
}

module.exports = { Loan, granted };
