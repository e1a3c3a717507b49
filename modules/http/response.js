// The rarer parts of ServerResponse. The rest is in response.go.
const { invalidArgValue } = require('internal/errors');
const { validateObject } = require('internal/validators');
const { defineSubclass } = require('./common.js');
const { OutgoingMessage } = require('./outgoing.js');

function ServerResponse(req, options) {
  OutgoingMessage.call(this, options);
  binding.initResponse(this, req);
}
ServerResponse.prototype = binding.responsePrototype;

function joinLinks(link) {
  const links = Array.isArray(link) ? link : [link];
  for (const each of links) {
    if (typeof each === 'string' && /^<[^>]*>(\s*;\s*[^;"\s=]+(=("[^"]*"|[^;"\s]*))?)*$/.test(each)) continue;
    throw invalidArgValue('hints', each, 'must be an array or string of format "</styles.css>; rel=preload; as=style"');
  }
  return links.join(', ');
}

function fieldLine([name, value]) {
  const text = String(value);
  binding.validateHeaderName(name);
  binding.validateHeaderValue(name, text);
  return `${name}: ${text}\r\n`;
}

defineSubclass(ServerResponse, OutgoingMessage, {
  writeHeader: ServerResponse.prototype.writeHead,

  writeContinue(callback) {
    this._writeRaw('HTTP/1.1 100 Continue\r\n\r\n', 'latin1', callback);
    this._sent100 = true;
  },

  writeProcessing(callback) {
    this._writeRaw('HTTP/1.1 102 Processing\r\n\r\n', 'latin1', callback);
  },

  writeEarlyHints(hints, callback) {
    const { link, ...others } = validateObject(hints, 'hints');
    const links = link == null ? '' : joinLinks(link);
    if (links === '') return;
    const lines = Object.entries({ Link: links, ...others }).map(fieldLine);
    this._writeRaw(`HTTP/1.1 103 Early Hints\r\n${lines.join('')}\r\n`, 'latin1', callback);
  },
});

function closeResponse() {
  if (this._httpMessage) binding.close(this._httpMessage);
}

// A server's socket is watched from its first response on; a script's, for each response.
const watchSocket = (socket) => socket.on('close', closeResponse);
const unwatchSocket = (socket) => socket.removeListener('close', closeResponse);

module.exports = { ServerResponse, watchSocket, unwatchSocket };
