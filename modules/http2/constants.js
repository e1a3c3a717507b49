// http2.constants.
const { STATUS_CODES } = require('http');
const { CODE_NAMES } = require('./errors.js');

const HEADERS = `:status :method :authority :scheme :path :protocol accept accept-charset accept-encoding accept-language
  accept-ranges access-control-allow-credentials access-control-allow-headers access-control-allow-methods
  access-control-allow-origin access-control-expose-headers access-control-max-age access-control-request-headers
  access-control-request-method age allow alt-svc authorization cache-control connection content-disposition
  content-encoding content-language content-length content-location content-md5 content-range content-security-policy
  content-type cookie date dnt early-data etag expect expect-ct expires forwarded from host http2-settings if-match
  if-modified-since if-none-match if-range if-unmodified-since keep-alive last-modified link location max-forwards
  origin prefer priority proxy-authenticate proxy-authorization proxy-connection purpose range referer refresh
  retry-after server set-cookie strict-transport-security te timing-allow-origin tk trailer transfer-encoding upgrade
  upgrade-insecure-requests user-agent vary via warning www-authenticate x-content-type-options x-forwarded-for
  x-frame-options x-xss-protection`;

const METHODS = `ACL BASELINE-CONTROL BIND CHECKIN CHECKOUT CONNECT COPY DELETE GET HEAD LABEL LINK LOCK MERGE MKACTIVITY
  MKCALENDAR MKCOL MKREDIRECTREF MKWORKSPACE MOVE OPTIONS ORDERPATCH PATCH POST PRI PROPFIND PROPPATCH PUT REBIND REPORT
  SEARCH TRACE UNBIND UNCHECKOUT UNLINK UNLOCK UPDATE UPDATEREDIRECTREF VERSION-CONTROL`;

const STATES = 'IDLE OPEN RESERVED_LOCAL RESERVED_REMOTE HALF_CLOSED_LOCAL HALF_CLOSED_REMOTE CLOSED';

const constants = {
  NGHTTP2_ERR_FRAME_SIZE_ERROR: -522,
  NGHTTP2_SESSION_SERVER: 0,
  NGHTTP2_SESSION_CLIENT: 1,
  NGHTTP2_DEFAULT_WEIGHT: 16,
  MAX_MAX_FRAME_SIZE: 2 ** 24 - 1,
  MIN_MAX_FRAME_SIZE: 2 ** 14,
  MAX_INITIAL_WINDOW_SIZE: 2 ** 31 - 1,
};

function define(prefix, values) {
  for (const [name, value] of Object.entries(values)) constants[prefix + name] = value;
}

const shout = (text) => text.replace(':', '').replace(/\W/g, '_').toUpperCase();

define('NGHTTP2_FLAG_', { NONE: 0, END_STREAM: 1, END_HEADERS: 4, ACK: 1, PADDED: 8, PRIORITY: 32 });
define('PADDING_STRATEGY_', { NONE: 0, ALIGNED: 1, MAX: 2, CALLBACK: 1 });
for (const { name, id, initial } of require('./settings.js').SETTINGS) {
  const shouted = shout(name.replace(/[A-Z]/g, '-$&'));
  constants[`NGHTTP2_SETTINGS_${shouted}`] = id;
  constants[`DEFAULT_SETTINGS_${shouted}`] = Number(initial);
}
CODE_NAMES.forEach((name, code) => (constants[name] = code));
STATES.split(' ').forEach((name, index) => (constants[`NGHTTP2_STREAM_STATE_${name}`] = index + 1));
for (const name of HEADERS.split(/\s+/)) constants[`HTTP2_HEADER_${shout(name)}`] = name;
for (const name of METHODS.split(/\s+/)) constants[`HTTP2_METHOD_${shout(name)}`] = name;
for (const [status, text] of Object.entries({ ...STATUS_CODES, 418: 'Teapot' })) {
  constants[`HTTP_STATUS_${shout(text)}`] = Number(status);
}

module.exports = { constants };
