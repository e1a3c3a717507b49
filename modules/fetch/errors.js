// The causes of a failed fetch, under the names and codes that Node's client, undici, gives them.
const KINDS = {
  BodyTimeoutError: ['UND_ERR_BODY_TIMEOUT', 'Body Timeout Error'],
  ConnectTimeoutError: ['UND_ERR_CONNECT_TIMEOUT'],
  HeadersOverflowError: ['UND_ERR_HEADERS_OVERFLOW', 'Headers Overflow Error'],
  HeadersTimeoutError: ['UND_ERR_HEADERS_TIMEOUT', 'Headers Timeout Error'],
  HTTPParserError: [],
  InvalidArgumentError: ['UND_ERR_INVALID_ARG'],
  NotSupportedError: ['UND_ERR_NOT_SUPPORTED'],
  RequestContentLengthMismatchError: [
    'UND_ERR_REQ_CONTENT_LENGTH_MISMATCH',
    'Request body length does not match content-length header',
  ],
  ResponseContentLengthMismatchError: [
    'UND_ERR_RES_CONTENT_LENGTH_MISMATCH',
    'Response body length does not match content-length header',
  ],
  SocketError: ['UND_ERR_SOCKET', 'other side closed'],
};

function clientError(name, message = KINDS[name][1]) {
  const [code] = KINDS[name];
  // undici's classes test `instanceof` by these marks.
  const marks = { [Symbol.for('undici.error.UND_ERR')]: true, [Symbol.for(`undici.error.${code}`)]: true };
  const error = Object.assign(new Error(message), { name, code });
  for (const mark of Object.getOwnPropertySymbols(marks)) Object.defineProperty(error, mark, { value: true });
  return error;
}

/** Translates an error of http's client. res is the reply, once it has begun. */
function fromHttpError(error, res) {
  const { code, syscall, reason, rawPacket, bytesParsed } = error;
  if (code === 'HPE_HEADER_OVERFLOW') return clientError('HeadersOverflowError');
  if (code === 'ERR_HTTP_CONTENT_LENGTH_MISMATCH') return clientError('RequestContentLengthMismatchError');
  if (rawPacket) {
    const message = `Response does not match the HTTP/1.1 protocol (${reason})`;
    return Object.assign(clientError('HTTPParserError', message), { code, data: `${rawPacket.subarray(bytesParsed)}` });
  }
  if (code !== 'ECONNRESET' || syscall || !/^(socket hang up|aborted)$/.test(error.message)) return error;
  const wasLast = res?.headers['content-length'] && /\bclose\b/i.test(res.headers.connection);
  return clientError(wasLast ? 'ResponseContentLengthMismatchError' : 'SocketError');
}

module.exports = { clientError, fromHttpError };
