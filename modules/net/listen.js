// server.listen(): gets a bound handle for a site, here or from a cluster's primary, and starts to accept on it.
const { nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateAbortSignal } = require('internal/validators');
const cluster = require('../cluster/shared.js');
const { addressError, normalizeArgs } = require('./arguments.js');
const { siteFrom } = require('./sites.js');

const DEFAULT_BACKLOG = 511;

const kListening = Symbol('listening');

const tracing = require('diagnostics_channel').tracingChannel('net.server.listen');

/** One call of listen(). A later call, or close(), makes it stale, and then it leaves the server alone. */
class Attempt {
  #server;
  #number;

  constructor(server, backlog) {
    this.#server = server;
    this.#number = ++server[kListening].attempt;
    this.backlog = backlog;
  }

  get #isStale() {
    return this.#number !== this.#server[kListening].attempt;
  }

  pursue(site, { exclusive, reusePort, ipv6Only }) {
    this.#server[kListening].path = site.path;
    site.locate((error, place) => {
      if (this.#isStale) return;
      if (error) this.#server.emit('error', error);
      else if (cluster.borrow === null || site.isPrivate || exclusive || reusePort)
        this.#finish(site, site.open(place));
      else this.#share(site, { ...place, backlog: this.backlog, options: { ipv6Only } });
    });
  }

  /** In a cluster's worker, the primary binds, so that workers can share the port. */
  #share(site, place) {
    cluster.borrow(this.#server, place, (errno, handle) => {
      if (this.#isStale) handle?.close();
      else if (errno !== 0) this.#server.emit('error', addressError(errno, 'bind', place.address, place.port));
      else this.#finish(site, { handle, errno, place });
    });
  }

  #finish({ path, extraMode }, { handle, errno: bindErrno, place }) {
    const server = this.#server;
    const errno = bindErrno || handle.listen(this.backlog);
    if (errno !== 0) {
      handle.close();
      const error = listenError(errno, place);
      tracing.error.publish({ server, error });
      nextTick(() => server.emit('error', error));
      return;
    }
    server._handle = handle;
    handle.attach(server, server[kListening].events);
    if (server[kListening].unref) handle.unref();
    tracing.asyncEnd.publish({ server });
    nextTick(() => server._handle && server.emit('listening'));
    if (extraMode && server._handle) require('fs').chmodSync(path, require('fs').statSync(path).mode | extraMode);
  }
}

function listenError(errno, { address = null, port }) {
  const { code, description } = binding.describeErrno(errno);
  const place = address === null ? '' : ` ${address}${port > 0 ? `:${port}` : ''}`;
  const error = new Error(`listen ${code}: ${description}${place}`);
  return Object.assign(error, { code, errno, syscall: 'listen', address }, port ? { port } : null);
}

function closeOnAbort(server, signal) {
  if (validateAbortSignal(signal, 'options.signal') === undefined) return;
  const close = () => server.close();
  if (signal.aborted) nextTick(close);
  else server.once('close', require('../events/shared.js').onAbort(signal, close));
}

function listen(server, args) {
  const [options, listener] = normalizeArgs(args);
  if (server._handle) {
    const message = 'Listen method has been called more than once without closing.';
    throw nodeError(Error, 'ERR_SERVER_ALREADY_LISTEN', message);
  }
  tracing.asyncStart.publish({ server, options });
  if (listener !== null) server.once('listening', listener);
  const attempt = new Attempt(server, options.backlog || args.slice(1, 3).map(Number).find(Boolean) || DEFAULT_BACKLOG);
  closeOnAbort(server, options.signal);
  const namesNoSite = args.length === 0 || typeof args[0] === 'function';
  attempt.pursue(siteFrom(namesNoSite ? { ...options, port: 0 } : options), options);
}

module.exports = { kListening, listen };
