// The module's errors, by what follows ERR_HTTP2_ in their code.
const { nodeError } = require('internal/errors');

const MESSAGES = {
  ALTSVC_INVALID_ORIGIN: [TypeError, 'HTTP/2 ALTSVC frames require a valid origin'],
  ALTSVC_LENGTH: [TypeError, 'HTTP/2 ALTSVC frames are limited to 16382 bytes'],
  CONNECT_AUTHORITY: [Error, ':authority header is required for CONNECT requests'],
  CONNECT_PATH: [Error, 'The :path header is forbidden for CONNECT requests'],
  CONNECT_SCHEME: [Error, 'The :scheme header is forbidden for CONNECT requests'],
  GOAWAY_SESSION: [Error, 'New streams cannot be created after receiving a GOAWAY'],
  HEADERS_AFTER_RESPOND: [Error, 'Cannot specify additional headers after response initiated'],
  HEADERS_SENT: [Error, 'Response has already been initiated.'],
  INFO_STATUS_NOT_ALLOWED: [RangeError, 'Informational status codes cannot be used'],
  INVALID_HEADER_VALUE: [TypeError, 'Invalid value "%s" for header "%s"'],
  INVALID_INFO_STATUS: [RangeError, 'Invalid informational status code: %s'],
  INVALID_ORIGIN: [TypeError, 'HTTP/2 ORIGIN frames require a valid origin'],
  INVALID_PACKED_SETTINGS_LENGTH: [RangeError, 'Packed settings length must be a multiple of six'],
  INVALID_SESSION: [Error, 'The session has been destroyed'],
  INVALID_STREAM: [Error, 'The stream has been destroyed'],
  MAX_PENDING_SETTINGS_ACK: [Error, 'Maximum number of pending settings acknowledgements'],
  NESTED_PUSH: [Error, 'A push stream cannot initiate another push stream.'],
  NO_SOCKET_MANIPULATION: [Error, 'HTTP/2 sockets should not be directly manipulated (e.g. read and written)'],
  ORIGIN_LENGTH: [TypeError, 'HTTP/2 ORIGIN frames are limited to 16382 bytes'],
  OUT_OF_STREAMS: [Error, 'No stream ID is available because maximum stream ID has been reached'],
  PAYLOAD_FORBIDDEN: [Error, 'Responses with %s status must not have a payload'],
  PING_CANCEL: [Error, 'HTTP2 ping cancelled'],
  PING_LENGTH: [RangeError, 'HTTP2 ping payload must be 8 bytes'],
  PSEUDOHEADER_NOT_ALLOWED: [TypeError, 'Cannot set HTTP/2 pseudo-headers'],
  PUSH_DISABLED: [Error, 'HTTP/2 client has disabled push streams'],
  SEND_FILE: [Error, 'Directories cannot be sent'],
  SEND_FILE_NOSEEK: [Error, 'Offset or length can only be specified for regular files'],
  SESSION_ERROR: [Error, 'Session closed with error code %s'],
  SOCKET_BOUND: [Error, 'The socket is already bound to an Http2Session'],
  SOCKET_UNBOUND: [Error, 'The socket has been disconnected from the Http2Session'],
  STATUS_101: [Error, 'HTTP status code 101 (Switching Protocols) is forbidden in HTTP/2'],
  STATUS_INVALID: [RangeError, 'Invalid status code: %s'],
  STREAM_CANCEL: [Error, 'The pending stream has been canceled%s'],
  STREAM_ERROR: [Error, 'Stream closed with error code %s'],
  TOO_MANY_CUSTOM_SETTINGS: [Error, 'Number of custom settings exceeds MAX_ADDITIONAL_SETTINGS'],
  TOO_MANY_INVALID_FRAMES: [Error, 'Too many invalid HTTP/2 frames'],
  TRAILERS_ALREADY_SENT: [Error, 'Trailing headers have already been sent'],
  TRAILERS_NOT_READY: [Error, 'Trailing headers cannot be sent until after the wantTrailers event is emitted'],
  UNSUPPORTED_PROTOCOL: [Error, 'protocol "%s" is unsupported.'],
};

/** The codes of RST_STREAM and GOAWAY, in order from 0. */
const CODE_NAMES = `NO_ERROR PROTOCOL_ERROR INTERNAL_ERROR FLOW_CONTROL_ERROR SETTINGS_TIMEOUT STREAM_CLOSED
  FRAME_SIZE_ERROR REFUSED_STREAM CANCEL COMPRESSION_ERROR CONNECT_ERROR ENHANCE_YOUR_CALM INADEQUATE_SECURITY
  HTTP_1_1_REQUIRED`
  .split(/\s+/)
  .map((name) => `NGHTTP2_${name}`);
const [NO_ERROR, INTERNAL_ERROR, CANCEL] = [0, 2, 8];

/** In the order of protocol.Fault, with the numbers that Node gives them. */
const FAULTS = [
  [-505, 'Protocol error'],
  [-903, 'Received bad client magic byte string'],
  [-904, 'Flooding was detected in this HTTP/2 session, and it must be closed'],
];

function http2Error(name, ...details) {
  const [Class, message] = MESSAGES[name];
  return nodeError(
    Class,
    `ERR_HTTP2_${name}`,
    message.replaceAll('%s', () => String(details.shift())),
  );
}

function faultError(fault) {
  if (fault === FAULTS.length) return http2Error('TOO_MANY_INVALID_FRAMES');
  const [errno, message] = FAULTS[fault];
  return Object.assign(nodeError(Error, 'ERR_HTTP2_ERROR', message), { errno });
}

function cancelError(cause) {
  const error = http2Error('STREAM_CANCEL', typeof cause?.message === 'string' ? ` (caused by: ${cause.message})` : '');
  if (cause) error.cause = cause;
  return error;
}

module.exports = { CANCEL, CODE_NAMES, INTERNAL_ERROR, NO_ERROR, cancelError, faultError, http2Error };
