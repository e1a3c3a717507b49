// multipart/form-data, by RFC 7578 and the HTML standard's escaping of names.
const { Blob, File } = require('buffer');
const { FormData } = require('./form_data.js');

const withCrlf = (text) => text.replace(/\r\n?|\n/g, '\r\n');
const quote = (text) => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;

function encodeMultipart(form) {
  const boundary = `----formdata-${require('crypto').randomUUID()}`;
  const parts = [];
  for (const [name, value] of form) {
    parts.push(`--${boundary}\r\nContent-Disposition: form-data; name=${quote(withCrlf(name))}`);
    if (typeof value === 'string') {
      parts.push(`\r\n\r\n${withCrlf(value)}\r\n`);
    } else {
      const type = value.type || 'application/octet-stream';
      parts.push(`; filename=${quote(value.name ?? 'blob')}\r\nContent-Type: ${type}\r\n\r\n`, value, '\r\n');
    }
  }
  parts.push(`--${boundary}--\r\n`);
  return { source: new Blob(parts), type: `multipart/form-data; boundary=${boundary}` };
}

/** Reads the `; name=value` parameters of a header. */
function parametersOf(header) {
  const found = header.matchAll(/;[ \t]*([\w*-]+)=(?:"([^"]*)"|([^;\s]*))/g);
  return new Map(Array.from(found, ([, name, quoted, bare]) => [name.toLowerCase(), quoted ?? bare]));
}

const unquote = (text) => text.replace(/%(22|0d|0a)/gi, decodeURIComponent);
const malformed = () => new TypeError('Failed to parse body as FormData.');

function addPart(form, part) {
  const headEnd = part.indexOf('\r\n\r\n');
  const head = part.toString('utf8', 0, Math.max(0, headEnd));
  const header = (pattern) => pattern.exec(head)?.[1].trim();
  const parameters = parametersOf(header(/^content-disposition:[ \t]*form-data(.*)/im) ?? '');
  if (!parameters.has('name')) throw malformed();
  const name = unquote(parameters.get('name'));
  const extended = /^utf-8'[^']*'(.*)/i.exec(parameters.get('filename*'));
  const filename = extended ? require('querystring').unescape(extended[1]) : parameters.get('filename');
  const content = part.subarray(headEnd + 4);
  if (filename === undefined) form.append(name, content.toString());
  else
    form.append(name, new File([content], unquote(filename), { type: header(/^content-type:(.*)/im) ?? 'text/plain' }));
}

function decodeMultipart(bytes, contentType) {
  const boundary = parametersOf(contentType).get('boundary');
  let at = boundary ? bytes.indexOf(`--${boundary}`) : -1;
  if (at < 0) throw malformed();
  const form = new FormData();
  const delimiter = `\r\n--${boundary}`;
  at += delimiter.length - 2;
  while (bytes.toString('latin1', at, at + 2) !== '--') {
    const end = bytes.indexOf(delimiter, at);
    if (end < 0) throw malformed();
    addPart(form, bytes.subarray(at, end));
    at = end + delimiter.length;
  }
  return form;
}

module.exports = { encodeMultipart, decodeMultipart };
