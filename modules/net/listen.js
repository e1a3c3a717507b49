// server.listen(): works out which form was called, and binds.
const { invalidArgValue, nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateAbortSignal } = require('internal/validators');
const cluster = require('../cluster/shared.js');
const { addressError, isPath, normalizeArgs, validatePort } = require('./arguments.js');

const DEFAULT_BACKLOG = 511;

const kListening = Symbol('listening');

const tracing = require('diagnostics_channel').tracingChannel('net.server.listen');

function listen(server, args) {
  const [options, listener] = normalizeArgs(args);
  if (server._handle) {
    const message = 'Listen method has been called more than once without closing.';
    throw nodeError(Error, 'ERR_SERVER_ALREADY_LISTEN', message);
  }
  tracing.asyncStart.publish({ server, options });
  if (listener !== null) server.once('listening', listener);
  const state = server[kListening];
  state.attempt++;
  state.path = undefined;
  const backlog = options.backlog || args.slice(1, 3).map(Number).find(Boolean) || DEFAULT_BACKLOG;
  const source = options._handle ?? options.handle ?? options;
  const anyPort =
    args.length === 0 || typeof args[0] === 'function' || ('port' in options && (options.port ?? null) === null);
  const port = anyPort ? 0 : options.port;

  closeOnAbort(server, options.signal);
  if (binding.isHandle(source)) {
    start(server, source, 0, backlog, {});
  } else if (typeof source.fd === 'number' && source.fd >= 0) {
    if (isShared(options))
      borrow(server, { address: null, port: null, addressType: null, fd: source.fd }, options, backlog);
    else listenOnDescriptor(server, source.fd, backlog);
  } else if (typeof port === 'number' || typeof port === 'string') {
    listenOnHost(server, options, validatePort(port, 'options.port'), backlog);
  } else if (options.path && isPath(options.path)) {
    listenOnPath(server, options, backlog);
  } else if ('port' in options || 'path' in options) {
    throw invalidArgValue('options', options);
  } else {
    throw invalidArgValue('options', options, 'must have the property "port" or "path"');
  }
}

function closeOnAbort(server, signal) {
  if (validateAbortSignal(signal, 'options.signal') === undefined) return;
  const close = () => server.close();
  if (signal.aborted) nextTick(close);
  else server.once('close', require('../events/shared.js').onAbort(signal, close));
}

function listenOnDescriptor(server, fd, backlog) {
  const kind = binding.descriptorKind(fd);
  const handle = binding.createHandle(kind === 'TCP' ? 'TCPServerWrap' : 'PipeWrap', 'server.listen');
  const errno = kind === 'TCP' || kind === 'PIPE' ? handle.open(fd) : -require('os').constants.errno.EINVAL;
  start(server, handle, errno, backlog, {});
}

function listenOnHost(server, options, port, backlog) {
  if (!options.host) {
    if (isShared(options)) borrow(server, { address: null, port, addressType: 4 }, options, backlog);
    else listenOnIP(server, ['::', '0.0.0.0'], port, options, backlog);
    return;
  }
  const { attempt } = server[kListening];
  require('dns').lookup(options.host, { all: true }, (error, found) => {
    if (attempt !== server[kListening].attempt) return;
    if (error) {
      server.emit('error', error);
      return;
    }
    // A link-local address is of no use without its interface.
    const { address, family } = found.find((entry) => !/^fe[89ab].:/i.test(entry.address)) ?? found[0];
    if (isShared(options)) borrow(server, { address, port, addressType: family }, options, backlog);
    else listenOnIP(server, [address], port, options, backlog);
  });
}

/** Binds the first of addresses whose family the machine has. */
function listenOnIP(server, [address, ...fallbacks], port, options, backlog) {
  const handle = binding.createHandle('TCPServerWrap', 'server.listen');
  const errno = handle.bind(address, port, options.ipv6Only, options.reusePort);
  if (errno !== 0 && fallbacks.length > 0 && errno !== -require('os').constants.errno.EADDRINUSE) {
    handle.close();
    listenOnIP(server, fallbacks, port, options, backlog);
  } else {
    start(server, handle, errno, backlog, { address, port });
  }
}

function listenOnPath(server, options, backlog) {
  const { path, readableAll, writableAll } = options;
  const extraMode = (readableAll === true ? 0o444 : 0) | (writableAll === true ? 0o222 : 0);
  if (extraMode !== 0 && path.startsWith('\0')) {
    const reason = 'can not set readableAll or writableAll to true when path is abstract unix socket';
    throw invalidArgValue('options', options, reason);
  }
  server[kListening].path = path;
  const widenAccess = () => {
    if (extraMode === 0 || !server._handle) return;
    const fs = require('fs');
    fs.chmodSync(path, fs.statSync(path).mode | extraMode);
  };
  if (isShared(options)) {
    borrow(server, { address: path, port: -1, addressType: -1 }, options, backlog, widenAccess);
    return;
  }
  const handle = binding.createHandle('PipeWrap', 'server.listen');
  start(server, handle, handle.bind(path), backlog, { address: path, port: -1 });
  widenAccess();
}

const isShared = (options) => cluster.borrow !== null && !options.exclusive && !options.reusePort;

/** In a cluster's worker, the primary binds, so that workers can share the port. */
function borrow(server, place, { ipv6Only }, backlog, afterStart) {
  const { attempt } = server[kListening];
  cluster.borrow(server, { ...place, backlog, options: { ipv6Only } }, (errno, handle) => {
    if (attempt !== server[kListening].attempt) return handle?.close();
    if (errno !== 0) return server.emit('error', addressError(errno, 'bind', place.address, place.port));
    start(server, handle, 0, backlog, place);
    afterStart?.();
  });
}

function start(server, handle, bindErrno, backlog, place) {
  const errno = bindErrno || handle.listen(backlog);
  if (errno !== 0) {
    handle.close();
    fail(server, errno, place);
    return;
  }
  const { events, unref } = server[kListening];
  server._handle = handle;
  handle.attach(server, events);
  if (unref) handle.unref();
  tracing.asyncEnd.publish({ server });
  nextTick(() => server._handle && server.emit('listening'));
}

function fail(server, errno, { address = null, port }) {
  const { code, description } = binding.describeErrno(errno);
  const place = address === null ? '' : ` ${address}${port > 0 ? `:${port}` : ''}`;
  const error = new Error(`listen ${code}: ${description}${place}`);
  Object.assign(error, { code, errno, syscall: 'listen', address }, port ? { port } : null);
  tracing.error.publish({ server, error });
  nextTick(() => server.emit('error', error));
}

module.exports = { kListening, listen };
