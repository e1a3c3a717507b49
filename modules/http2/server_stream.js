// ServerHttp2Stream: responses and pushes.
const { nextTick } = require('internal/runtime');
const { validateFunction } = require('internal/validators');
const { http2Error } = require('./errors.js');
const { copyHeaders, inGivenOrder } = require('./headers.js');
const { checkObject } = require('./settings.js');
const { Http2Stream, kState, openStateOf } = require('./stream.js');
const { END_STREAM, channelOf } = require('./stream_state.js');

const NO_OPTIONS = Object.freeze({});

const forbidsBody = (status) => status === 204 || status === 205 || status === 304;

function unansweredStateOf(stream) {
  const state = openStateOf(stream);
  if (state.sentHeaders !== undefined) throw http2Error('HEADERS_SENT');
  return state;
}

/** Copies a response's headers, and adds the status and the date. */
function completeResponse(given, { sendDate }) {
  const headers = copyHeaders(given);
  const status = headers[':status'] | 0 || 200;
  if (status < 200 || status > 599) throw http2Error('STATUS_INVALID', status);
  if (!Array.isArray(given) || headers[':status'] === undefined) headers[':status'] = status;
  if ((sendDate ?? true) && (headers.date ?? headers.Date ?? headers.DATE ?? null) === null)
    headers.date = binding.date();
  return headers;
}

function sendResponse(state, headers, toSend, endStream, waitForTrailers) {
  state.handle.respond(toSend, endStream, Boolean(waitForTrailers) && !endStream);
  state.sentHeaders = headers;
  // Even where none can follow, which lets an upload go on after an empty answer.
  if (waitForTrailers) state.waitsForTrailers = true;
  channelOf(state, 'finish')?.publish({ stream: state.stream, headers, flags: Number(endStream) });
}

class ServerHttp2Stream extends Http2Stream {
  constructor(link, handle, id, request, isWhole) {
    super(link, handle);
    const state = this[kState];
    state.id = id;
    state.request = request;
    channelOf(state, 'created')?.publish({ stream: state.stream, headers: request });
    channelOf(state, 'start')?.publish({ stream: state.stream, headers: request });
    if (isWhole) {
      state.endAfterHeaders = true;
      this._readableState.ended = true; // push(null), less a tick that nobody can be listening for yet
    }
    if (request[':method'] === 'HEAD') this.end();
  }

  get pushAllowed() {
    const { closed, link } = this[kState];
    return !closed && !link.closed && !link.destroyed && link.session.remoteSettings.enablePush;
  }

  respond(headers, options = NO_OPTIONS) {
    const state = unansweredStateOf(this);
    if (options !== NO_OPTIONS) checkObject(options, 'options');
    const completed = completeResponse(headers, options);
    const { ending, length } = this._writableState;
    const isEmpty = Boolean(options.endStream) || forbidsBody(completed[':status'] | 0) || (ending && length === 0);
    sendResponse(state, completed, inGivenOrder(headers, completed), isEmpty, options.waitForTrailers);
    if (isEmpty) this.end();
  }

  respondWithFile(path, headers, options) {
    require('./files.js').respondWithFile(this, path, headers, options);
  }

  respondWithFD(fd, headers, options) {
    require('./files.js').respondWithFD(this, fd, headers, options);
  }

  additionalHeaders(headers) {
    const state = openStateOf(this);
    if (state.sentHeaders !== undefined) throw http2Error('HEADERS_AFTER_RESPOND');
    const copy = copyHeaders(checkObject(headers, 'headers'));
    if (copy[':status'] !== undefined && copy[':status'] !== null) {
      const status = (copy[':status'] |= 0);
      if (status === 101) throw http2Error('STATUS_101');
      if (status < 100 || status >= 200) throw http2Error('INVALID_INFO_STATUS', status);
    }
    state.handle.inform(copy);
    (state.sentInfoHeaders ??= []).push(copy);
  }

  pushStream(headers, options, callback) {
    if (!this.pushAllowed) throw http2Error('PUSH_DISABLED');
    const { id, link, handle: parent, request } = this[kState];
    if (id % 2 === 0) throw http2Error('NESTED_PUSH');
    if (typeof options === 'function') [options, callback] = [undefined, options];
    validateFunction(callback, 'callback');
    checkObject(options, 'options');
    const promised = copyHeaders(checkObject(headers, 'headers'));
    promised[':method'] ??= 'GET';
    if (promised.host === undefined) promised[':authority'] ??= request[':authority'] ?? request.host;
    promised[':scheme'] ??= request[':scheme'];
    promised[':path'] ??= '/';

    const handle = link.handle.createStream(promised);
    const pushedId = handle.push(parent);
    if (pushedId === 0) {
      nextTick(callback, http2Error('OUT_OF_STREAMS'));
      return;
    }
    const pushed = new ServerHttp2Stream(link, handle, pushedId, promised, true);
    if (options?.endStream) pushed.end();
    nextTick(callback, null, pushed, promised, 0);
  }
}

const acceptRequest = (link, handle, id, headers, flags) =>
  new ServerHttp2Stream(link, handle, id, headers, (flags & END_STREAM) !== 0);

module.exports = { acceptRequest, completeResponse, forbidsBody, sendResponse, unansweredStateOf };
