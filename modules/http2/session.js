// Http2Session: what both ends can do with a connection.
const EventEmitter = require('events');
const { outOfRange } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const {
  validateArray,
  validateBoolean,
  validateBuffer,
  validateFunction,
  validateInt32,
  validateNumber,
  validateUint32,
} = require('internal/validators');
const { INTERNAL_ERROR, NO_ERROR, faultError, http2Error } = require('./errors.js');
const { Link } = require('./link.js');
const { MAX_CUSTOM, checkObject, pairsFrom, settingsFrom } = require('./settings.js');
const { setIdleTimeout } = require('./stream.js');

const PING_SIZE = 8;
const MAX_OUTSTANDING = 10;
const MAX_STREAM_ID = 2 ** 32 - 1;

const kLink = Symbol('link');

const now = () => require('process').hrtime.bigint();
const millisecondsSince = (start) => Number(now() - start) / 1e6;

/** Checks and copies the options that clients and servers share. */
function sessionOptionsFrom(given) {
  const options = { ...checkObject(given, 'options') };
  options.settings = { ...checkObject(options.settings, 'options.settings') };
  for (const name of ['maxSessionInvalidFrames', 'maxSessionRejectedStreams', 'unknownProtocolTimeout']) {
    if (options[name] !== undefined) validateUint32(options[name], `options.${name}`);
  }
  if (options.strictSingleValueFields !== undefined)
    validateBoolean(options.strictSingleValueFields, 'options.strictSingleValueFields');
  if (
    options.remoteCustomSettings &&
    validateArray(options.remoteCustomSettings, 'options.remoteCustomSettings').length > MAX_CUSTOM
  ) {
    throw http2Error('TOO_MANY_CUSTOM_SETTINGS');
  }
  return options;
}

/** Wraps a callback that is called once, by the peer's answer. */
function inCurrentContext(callback, type) {
  const resource = new (require('async_hooks').AsyncResource)(type);
  return (...args) => {
    resource.runInAsyncScope(callback, undefined, ...args);
    resource.emitDestroy();
  };
}

function liveLinkOf(session) {
  if (session[kLink].destroyed) throw http2Error('INVALID_SESSION');
  return session[kLink];
}

class Http2Session extends EventEmitter {
  /** accept(link, handle, id, headers, flags) makes a stream that the peer has started. */
  constructor(isServer, options, socket, accept) {
    super();
    const link = new Link(this, isServer, options, socket);
    this[kLink] = link;
    link.accept = accept;
    link.connect(() => this.settings(options.settings));
  }

  get type() {
    return this[kLink].isServer ? 0 : 1;
  }

  get connecting() {
    return !this[kLink].connected;
  }

  get closed() {
    return this[kLink].closed;
  }

  get destroyed() {
    return this[kLink].destroyed;
  }

  get encrypted() {
    return this[kLink].encrypted;
  }

  get alpnProtocol() {
    return this[kLink].alpnProtocol;
  }

  get originSet() {
    return this.encrypted && !this.destroyed ? [...this[kLink].origins] : undefined;
  }

  get goawayCode() {
    return this[kLink].goawayCode ?? NO_ERROR;
  }

  get goawayLastStreamID() {
    return this[kLink].goawayLastStreamID;
  }

  get pendingSettingsAck() {
    return this[kLink].settingsCallbacks.length > 0;
  }

  get socket() {
    const link = this[kLink];
    return link.socket && (link.socketView ??= require('./socket_views.js').viewForSession(link));
  }

  get state() {
    return this.connecting || this.destroyed ? {} : this[kLink].handle.state;
  }

  get localSettings() {
    return currentSettings(this[kLink], 'localSettings');
  }

  get remoteSettings() {
    return currentSettings(this[kLink], 'remoteSettings');
  }

  setTimeout(milliseconds, callback) {
    return setIdleTimeout(this, this[kLink].handle, milliseconds, callback);
  }

  setNextStreamID(id) {
    const { handle } = liveLinkOf(this);
    if (validateNumber(id, 'id') <= 0 || id > MAX_STREAM_ID) throw outOfRange('id', `> 0 and <= ${MAX_STREAM_ID}`, id);
    handle.setNextStreamID(id);
  }

  setLocalWindowSize(windowSize) {
    liveLinkOf(this).handle.setWindow(validateInt32(windowSize, 'windowSize', 0));
  }

  ping(payload, callback) {
    const link = liveLinkOf(this);
    if (typeof payload === 'function') [payload, callback] = [undefined, payload];
    if (payload && validateBuffer(payload, 'payload').byteLength !== PING_SIZE) throw http2Error('PING_LENGTH');
    validateFunction(callback, 'callback');
    if (!link.connected || link.closed) return nextTick(callback, http2Error('PING_CANCEL'));
    const answer = inCurrentContext(callback, 'HTTP2PING');
    if (link.pings.length >= (link.options.maxOutstandingPings ?? MAX_OUTSTANDING)) {
      answer(http2Error('PING_CANCEL'));
      return false;
    }
    const start = now();
    link.pings.push({ callback: answer, start });
    link.handle.ping(payload || BigUint64Array.of(start));
    return true;
  }

  settings(settings, callback) {
    const link = liveLinkOf(this);
    const pairs = pairsFrom(settings);
    if (callback) validateFunction(callback, 'callback');
    link.whenConnected(() => {
      const isTooMany = link.settingsCallbacks.length >= (link.options.maxOutstandingSettings ?? MAX_OUTSTANDING);
      if (isTooMany) return this.destroy(http2Error('MAX_PENDING_SETTINGS_ACK'));
      link.settingsCallbacks.push({ callback: callback && inCurrentContext(callback, 'HTTP2SETTINGS'), start: now() });
      link.handle.settings(pairs);
    });
  }

  goaway(code = NO_ERROR, lastStreamID = 0, opaqueData = undefined) {
    const link = liveLinkOf(this);
    if (opaqueData !== undefined) validateBuffer(opaqueData, 'opaqueData');
    validateNumber(code, 'code');
    validateNumber(lastStreamID, 'lastStreamID');
    link.whenConnected(() => link.handle.goaway(code, lastStreamID, opaqueData));
  }

  close(callback) {
    const link = this[kLink];
    if (link.closed || link.destroyed) return;
    link.closed = true;
    if (typeof callback === 'function') this.once('close', callback);
    this.goaway();
    link.destroyIfDrained();
  }

  destroy(error = NO_ERROR, code = undefined) {
    const link = this[kLink];
    if (link.destroyed) return;
    if (typeof error !== 'number') link.destroy(error, code ?? (error ? INTERNAL_ERROR : NO_ERROR));
    else link.destroy(error === NO_ERROR ? undefined : http2Error('SESSION_ERROR', error), error);
  }

  ref() {
    this[kLink].socket?.ref?.();
  }

  unref() {
    this[kLink].socket?.unref?.();
  }

  [EventEmitter.captureRejectionSymbol](error, event, stream) {
    (event === 'stream' ? stream : this).destroy(error);
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth) {
    if (depth < 0) return this;
    const { type, closed, destroyed, state, localSettings, remoteSettings } = this;
    return `Http2Session ${require('util').format({ type, closed, destroyed, state, localSettings, remoteSettings })}`;
  }
}

function currentSettings(link, side) {
  return !link.connected || link.destroyed ? {} : (link[side] ??= settingsFrom(link.handle[side]));
}

const emitStream = (session, stream, headers, flags, rawHeaders) =>
  session.emit('stream', stream, headers, flags, rawHeaders);

binding.handle({
  opened(link, handle, id, headers, flags, rawHeaders) {
    nextTick(emitStream, link.session, link.accept(link, handle, id, headers, flags), headers, flags, rawHeaders);
  },

  pinged: ({ session }, payload) => session.emit('ping', payload),

  pingAnswered({ session, pings }, payload) {
    if (pings.length === 0) return session.destroy(faultError(0));
    const { callback, start } = pings.shift();
    callback(null, millisecondsSince(start), payload);
  },

  settingsReceived(link) {
    const { session } = link;
    link.remoteSettings = undefined;
    if (session.listenerCount('remoteSettings') > 0) session.emit('remoteSettings', session.remoteSettings);
  },

  settingsAnswered(link) {
    const { session } = link;
    const { callback, start } = link.settingsCallbacks.shift();
    link.localSettings = undefined;
    callback?.(null, session.localSettings, millisecondsSince(start));
    if (session.listenerCount('localSettings') > 0) session.emit('localSettings', session.localSettings);
  },

  goneAway(link, code, lastStreamID, data) {
    link.goawayCode = code;
    link.goawayLastStreamID = lastStreamID;
    link.session.emit('goaway', code, lastStreamID, data.length > 0 ? data : undefined);
    if (code === NO_ERROR) link.session.close();
    else link.session.destroy(http2Error('SESSION_ERROR', code), NO_ERROR);
  },

  altSvc: ({ session }, alt, origin, streamID) => session.emit('altsvc', alt, origin, streamID),

  origin(link, origins) {
    if (!link.encrypted) return;
    for (const origin of origins) link.origins.add(origin);
    link.session.emit('origin', origins);
  },

  failed: ({ session }, fault) => session.destroy(faultError(fault)),
});

module.exports = { Http2Session, kLink, liveLinkOf, sessionOptionsFrom };
