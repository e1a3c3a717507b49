// Gets an endpoint a bound handle. A supplier takes (endpoint, site, deliver), and delivers an error or a handle.
const { errnoError, nodeError } = require('internal/errors');
const cluster = require('../cluster/shared.js');
const { addressError, descriptorKind } = require('../net/shared.js');
const { NOT_STARTED, UNDER_WAY } = require('./endpoint.js');

const bindError = (errno, { address, port }) => (errno === 0 ? null : addressError(errno, 'bind', address, port));

const fromScript = (_, { handle }, deliver) => deliver(null, handle);

function fromSystem({ handle, settings }, site, deliver) {
  deliver(bindError(handle.bind(site.address, site.port, settings), site), handle);
}

/** A bad descriptor is the caller's mistake, so it is thrown. */
function fromDescriptor({ handle }, { fd }, deliver) {
  if (!binding.isUDP(fd))
    throw nodeError(TypeError, 'ERR_INVALID_FD_TYPE', `Unsupported fd type: ${descriptorKind(fd)}`);
  const errno = handle.open(fd);
  if (errno !== 0) throw errnoError(errno, 'open');
  deliver(null, handle);
}

/** In a cluster's worker, the primary binds, so that workers can share the port. */
function fromPrimary(
  { socket, settings: { type, reuseAddr, ipv6Only } },
  { address = null, port = null, fd },
  deliver,
) {
  const request = { address, port, fd, addressType: type, options: { type, reuseAddr, ipv6Only } };
  cluster.borrow(socket, request, (errno, handle) => deliver(bindError(errno, request), handle));
}

/** Lets a supplier that needs an address take a host's name. */
const afterLookup = (supply) => (endpoint, site, deliver) =>
  endpoint.resolve(site.host || endpoint.family.anywhere, (error, address) => {
    if (error) deliver(error);
    else if (endpoint.handle) supply(endpoint, { address, port: site.port }, deliver);
  });

function supplierFor({ handle, fd, exclusive }, { reusePort }) {
  if (handle) return fromScript;
  const isShared = cluster.borrow !== null && !exclusive && !reusePort;
  if (fd) return isShared ? fromPrimary : fromDescriptor;
  return afterLookup(isShared ? fromPrimary : fromSystem);
}

function bind(endpoint, site, listener) {
  const { socket, settings } = endpoint;
  if (endpoint.bindStage !== NOT_STARTED) throw nodeError(Error, 'ERR_SOCKET_ALREADY_BOUND', 'Socket is already bound');
  endpoint.bindStage = UNDER_WAY;
  if (typeof listener === 'function') endpoint.watchBind((isBound) => isBound && listener.call(socket));
  supplierFor(site, settings)(endpoint, site, (error, handle) => {
    if (!endpoint.handle) {
      handle?.close();
    } else if (error) {
      endpoint.bindStage = NOT_STARTED;
      socket.emit('error', error);
    } else {
      endpoint.serve(handle);
    }
  });
}

module.exports = { bind };
