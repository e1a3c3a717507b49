// The ALPNProtocols option: a list of names, or bytes in which each name follows its length.
const { Buffer } = require('buffer');
const { nodeError } = require('internal/errors');

const MAX_NAME_SIZE = 255;

function encodeName(name, index) {
  const bytes = Buffer.from(String(name));
  if (bytes.length <= MAX_NAME_SIZE) return Buffer.concat([Buffer.of(bytes.length), bytes]);
  const message =
    `The byte length of the protocol at index ${index} exceeds the maximum length. ` +
    `It must be <= ${MAX_NAME_SIZE}. Received ${bytes.length}`;
  throw nodeError(RangeError, 'ERR_OUT_OF_RANGE', message);
}

function convertALPNProtocols(option, target) {
  if (Array.isArray(option)) target.ALPNProtocols = Buffer.concat(option.map(encodeName));
  if (!ArrayBuffer.isView(option)) return;
  target.ALPNProtocols = Buffer.from(new Uint8Array(option.buffer, option.byteOffset, option.byteLength));
}

function protocolNames(option) {
  const converted = { ALPNProtocols: [] };
  convertALPNProtocols(option, converted);
  const bytes = converted.ALPNProtocols;
  const names = [];
  for (let at = 0; at < bytes.length; at += bytes[at] + 1) {
    names.push(bytes.toString('utf8', at + 1, at + 1 + bytes[at]));
  }
  return names;
}

module.exports = { convertALPNProtocols, protocolNames };
