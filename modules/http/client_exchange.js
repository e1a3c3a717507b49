// What passes between a ClientRequest and its socket.
const { nextTick } = require('internal/runtime');
const { finished } = require('stream');
const { closeAfterWrites, connectionReset } = require('./common.js');
const { kErrored, withSocket } = require('./outgoing.js');

const ignore = () => {};

function emitError(request, error) {
  binding.endTrace(request, 'failed');
  binding.publish('http.client.request.error', { request, error });
  request.emit('error', error);
}

/** One request's use of a socket, from when it gets it until the socket closes or goes back to its agent. */
class Exchange {
  constructor(req, socket) {
    this.req = req;
    this.socket = socket;
    this.parser = binding.createResponseParser(socket, req, this);
    this.listeners = {
      // What comes after a whole response is dropped.
      data: (chunk) => req.res?.complete || this.parser.execute(chunk),
      end: () => this.onEnd(),
      error: (error) => this.onError(error),
      close: () => this.onClose(),
      drain: () => binding.drain(req),
    };
  }

  /** Makes the socket's next timeout the request's too. */
  static relayTimeout(req) {
    if (req.timeoutCb) return;
    req.timeoutCb = () => req.emit('timeout');
    withSocket(req, (socket) => socket.once('timeout', req.timeoutCb));
  }

  start() {
    const { req, socket, listeners } = this;
    req.socket = socket;
    req.parser = socket.parser = this.parser;
    // A socket that has served another request still has its async context.
    socket._handle?.adoptContext?.();
    for (const event in listeners) socket.on(event, listeners[event]);
    if (req.timeout !== undefined || req.agent?.options?.timeout) Exchange.relayTimeout(req);
    req.emit('socket', socket);
    binding.takeTurn(req);
  }

  stopParsing() {
    this.parser.stop();
    this.req.parser = this.socket.parser = null;
  }

  letGo() {
    const { req, socket, listeners } = this;
    this.stopParsing();
    for (const event in listeners) socket.removeListener(event, listeners[event]);
    if (req.timeoutCb) socket.removeListener('timeout', req.timeoutCb);
    if (this.relayToResponse) socket.removeListener('timeout', this.relayToResponse);
  }

  report(error) {
    this.socket._hadError = true;
    emitError(this.req, error);
  }

  reportHangUp() {
    if (!this.req.res && !this.socket._hadError) this.report(connectionReset('socket hang up'));
  }

  onHead(res, keepAlive) {
    const { req, socket } = this;
    const { statusCode } = res;
    if (req.res) {
      // A second answer to one request: the connection cannot be trusted.
      this.stopParsing();
      socket.destroy();
    } else if (res.upgrade || req.method === 'CONNECT') {
      res.upgrade = true;
      req.res = res;
      this.parser.switchProtocol();
    } else if (statusCode >= 100 && statusCode < 200 && statusCode !== 101) {
      if (statusCode === 100) req.emit('continue');
      const { statusMessage, httpVersion, httpVersionMajor, httpVersionMinor, headers, rawHeaders } = res;
      const version = { httpVersion, httpVersionMajor, httpVersionMinor };
      req.emit('information', { statusCode, statusMessage, ...version, headers, rawHeaders });
    } else {
      if (req.method === 'HEAD') this.parser.skipBody();
      if (!keepAlive) req.shouldKeepAlive = false;
      this.deliver(res);
    }
  }

  deliver(res) {
    const { req, socket } = this;
    req.res = res;
    res.req = req;
    binding.publish('http.client.response.finish', { request: req, response: res });
    res.on('end', () => this.onResponseEnd());
    this.relayToResponse = () => res.emit('timeout');
    socket.on('timeout', this.relayToResponse);
    if (req.aborted || !req.emit('response', res)) res._dump();
  }

  onBackedUp() {
    this.socket.pause();
  }

  onMessage(res) {
    if (res === this.req.res) binding.endTrace(this.req, res.statusCode);
    if (this.socket.readable) this.socket.resume();
  }

  onSwitch(res, rest) {
    const { req, socket } = this;
    const event = req.method === 'CONNECT' ? 'connect' : 'upgrade';
    binding.endTrace(req, res.statusCode);
    if (req.listenerCount(event) === 0) {
      socket.destroy();
      return;
    }
    this.letGo();
    socket.emit('agentRemove');
    socket._httpMessage = null;
    socket.readableFlowing = null;
    req.emit(event, res, socket, rest);
    binding.close(req);
  }

  onParseError(error) {
    this.stopParsing();
    this.socket.destroy();
    this.report(error);
  }

  onResponseEnd() {
    const { req, socket } = this;
    if (!req.shouldKeepAlive) {
      if (socket.writable) closeAfterWrites(socket);
    } else if (!req.writableFinished) {
      req.once('finish', () => this.release());
    } else {
      this.release();
    }
  }

  /** Frees the socket for another request. */
  release() {
    const { req, socket } = this;
    if (req.destroyed) return nextTick(binding.close, req);
    this.letGo();
    if (req.timeoutCb) socket.setTimeout?.(0);
    socket.on('error', ignore);
    req.destroyed = true;
    req.res.socket = null;
    nextTick(() => {
      binding.close(req);
      socket.removeListener('error', ignore);
      if (req.agent) socket.emit('free');
      else if (!socket.emit('free')) socket.on('error', ignore);
    });
  }

  onEnd() {
    if (this.req.res?.complete) return; // the socket closes in its own time
    this.reportHangUp();
    this.parser.finish();
    this.stopParsing();
    this.socket.destroy();
  }

  onError(error) {
    this.report(error);
    this.parser.finish();
    this.stopParsing();
  }

  onClose() {
    const { req } = this;
    req.destroyed = true;
    this.reportHangUp();
    if (req.res && !req.res.complete) req.res.destroy(connectionReset('aborted'));
    binding.close(req);
    this.stopParsing();
  }
}

/** Ends a request that was destroyed, or failed to connect, before it could use a socket. */
function abandon(req, socket, connectError) {
  const end = (cause) => {
    const error = cause ?? req[kErrored] ?? (req.aborted ? undefined : connectionReset('socket hang up'));
    if (error) emitError(req, error);
    binding.close(req);
  };
  req.destroyed = true;
  if (!socket) return end(connectError);
  if (!connectError && req.agent && !socket.destroyed) {
    socket.emit('free');
    return end();
  }
  socket.destroy();
  return finished(socket, (error) =>
    end(connectError ?? (error?.code === 'ERR_STREAM_PREMATURE_CLOSE' ? null : error)),
  );
}

module.exports = { Exchange, abandon };
