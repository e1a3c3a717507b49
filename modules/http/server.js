// The options and methods that the servers of http and https share.
const EventEmitter = require('events');
const { outOfRange } = require('internal/errors');
const { validateBoolean, validateFunction, validateInteger, validateObject } = require('internal/validators');
const net = require('net');
require('http'); // completes the prototypes of messages, also for a program that asks only for https
const { clearInterval, setInterval } = require('timers');
const { defineSubclass } = require('./common.js');
const { kOptions, kSockets, serveConnection, timeOutSlowRequests } = require('./connection.js');

const kChecker = Symbol('connectionsChecker');

function hasUpgradeListener() {
  return this.listenerCount('upgrade') > 0;
}

function startChecking() {
  clearInterval(this[kChecker]);
  this[kChecker] = setInterval(timeOutSlowRequests, this.connectionsCheckingInterval, this).unref();
}

/** Makes a net.Server or tls.Server speak HTTP on the sockets that it announces by socketEvent. */
function serveHttp(server, options, socketEvent, requestListener) {
  const take = (name, validate, fallback, ...limits) => {
    server[name] = options[name] === undefined ? fallback : validate(options[name], name, ...limits);
  };
  const takeFlag = (name, fallback) => take(name, (value) => validateBoolean(value, `options.${name}`), fallback);
  take('maxHeaderSize', validateInteger, undefined, 0);
  take('requestTimeout', validateInteger, 300_000, 0);
  take('headersTimeout', validateInteger, Math.min(60_000, server.requestTimeout), 0);
  if (server.requestTimeout > 0 && server.headersTimeout > server.requestTimeout) {
    throw outOfRange('headersTimeout', '<= requestTimeout', server.headersTimeout);
  }
  take('keepAliveTimeout', validateInteger, 5000, 0);
  take('keepAliveTimeoutBuffer', validateInteger, 1000, 0);
  take('connectionsCheckingInterval', validateInteger, 30_000, 0);
  take('shouldUpgradeCallback', validateFunction, hasUpgradeListener);
  takeFlag('insecureHTTPParser');
  takeFlag('joinDuplicateHeaders');
  takeFlag('requireHostHeader', true);
  takeFlag('rejectNonStandardBodyWrites', false);
  Object.assign(server, { httpAllowHalfOpen: false, timeout: 0, maxHeadersCount: null, maxRequestsPerSocket: 0 });

  const { optimizeEmptyRequests = false, uniqueHeaders, highWaterMark, IncomingMessage, ServerResponse } = options;
  validateBoolean(optimizeEmptyRequests, 'options.optimizeEmptyRequests');
  server[kOptions] = { optimizeEmptyRequests, uniqueHeaders, highWaterMark };
  if (IncomingMessage) server[kOptions].IncomingMessage = IncomingMessage;
  if (ServerResponse) server[kOptions].ServerResponse = ServerResponse;
  server[kSockets] = new Set();

  if (requestListener) server.on('request', requestListener);
  server.on(socketEvent, serveConnection);
  server.on('listening', startChecking);
}

/** The methods of an HTTP server whose parent class is Base. */
const serverMethods = (Base) => ({
  close(callback) {
    this.closeIdleConnections();
    clearInterval(this[kChecker]);
    Base.prototype.close.call(this, callback);
    return this;
  },

  closeAllConnections() {
    for (const socket of this[kSockets]) socket.destroy();
  },

  closeIdleConnections() {
    for (const socket of this[kSockets]) if (socket.parser.idle) socket.destroy();
  },

  setTimeout(milliseconds, callback) {
    this.timeout = milliseconds;
    if (callback) this.on('timeout', callback);
    return this;
  },

  [EventEmitter.captureRejectionSymbol](error, event, ...args) {
    if (event !== 'request')
      return Base.prototype[EventEmitter.captureRejectionSymbol].call(this, error, event, ...args);
    const res = args[1];
    if (res.headersSent || res.writableEnded) return res.destroy();
    for (const name of res.getHeaderNames()) res.removeHeader(name);
    res.statusCode = 500;
    return res.end('Internal Server Error');
  },
});

function Server(options, requestListener) {
  if (!(this instanceof Server)) return new Server(options, requestListener);
  if (typeof options === 'function') [options, requestListener] = [{}, options];
  const { noDelay = true, keepAlive, keepAliveInitialDelay, highWaterMark } = validateObject(options ?? {}, 'options');
  net.Server.call(this, { allowHalfOpen: true, noDelay, keepAlive, keepAliveInitialDelay, highWaterMark });
  serveHttp(this, options ?? {}, 'connection', requestListener);
}
defineSubclass(Server, net.Server, serverMethods(net.Server));

module.exports = { Server, serveHttp, serverMethods };
