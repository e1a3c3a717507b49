// Loads data: and blob: URLs.
const { Buffer } = require('buffer');
const { unescapeBuffer } = require('querystring');
const { Body } = require('./body.js');

function readData(href) {
  const [, mediaType, base64, payload] = /^data:([^,]*?)(; *base64)? *,(.*)$/i.exec(href) ?? [];
  if (payload === undefined) throw new Error('failed to fetch the data URL');
  const bytes = unescapeBuffer(payload);
  const type = mediaType.trim().replace(/^;/, 'text/plain;');
  return {
    source: base64 ? Buffer.from(require('buffer').atob(bytes.toString('latin1')), 'latin1') : bytes,
    rawHeaders: ['content-type', type.includes('/') ? type : 'text/plain;charset=US-ASCII'],
  };
}

function readBlob(href, method) {
  const source = require('../internal/object_urls.js').objectUrls.get(href);
  if (source === undefined || method !== 'GET') throw new Error('invalid method');
  return { source, rawHeaders: ['content-length', `${source.size}`, 'content-type', source.type] };
}

function load({ url, method }) {
  if (url.protocol !== 'data:' && url.protocol !== 'blob:') throw new Error('unknown scheme');
  const { source, rawHeaders } = (url.protocol === 'data:' ? readData : readBlob)(url.href, method);
  return { status: 200, statusText: 'OK', rawHeaders, open: () => new Body({ source }), discard() {} };
}

module.exports = { load };
