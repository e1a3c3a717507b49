// util.MIMEType, after the WHATWG MIME Sniffing standard.
const { nodeError } = require('internal/errors');

const NOT_TOKEN = /[^\w!#$%&'*+.^`|~-]/;
const NOT_QUOTABLE = /[^\t -~\x80-\xff]/;
const PARAMETER = /;[\t\n\r ]*([^;=]*)(?:=(?:"((?:[^"\\]|\\[^]?)*)[^;]*|([^;]*)))?/g;

const isToken = (text) => text !== '' && !NOT_TOKEN.test(text);
const lowerCase = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function trimEnd(text) {
  let end = text.length;
  while (end > 0 && '\t\n\r '.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

function syntaxError(part, text, index) {
  const message = `The MIME syntax for a ${part} in "${text}" is invalid${index < 0 ? '' : ` at ${index}`}`;
  return nodeError(TypeError, 'ERR_INVALID_MIME_SYNTAX', message);
}

function checkToken(token, part, whole = token) {
  if (!isToken(token)) throw syntaxError(part, whole, token.search(NOT_TOKEN));
  return token;
}

class MIMEParams {
  #values = new Map();

  get(name) {
    return this.#values.get(name) ?? null;
  }

  has(name) {
    return this.#values.has(name);
  }

  set(name, value) {
    const [key, text] = [checkToken(`${name}`, 'parameter name'), `${value}`];
    if (NOT_QUOTABLE.test(text)) throw syntaxError('parameter value', text, text.search(NOT_QUOTABLE));
    this.#values.set(key, text);
  }

  delete(name) {
    this.#values.delete(name);
  }

  entries() {
    return this.#values.entries();
  }

  keys() {
    return this.#values.keys();
  }

  values() {
    return this.#values.values();
  }

  toString() {
    const encode = (value) => (isToken(value) ? value : `"${value.replace(/["\\]/g, '\\$&')}"`);
    return Array.from(this.#values, ([name, value]) => `${name}=${encode(value)}`).join(';');
  }
}

// Parameters that are malformed or repeated are dropped.
function parseParameters(text) {
  const params = new MIMEParams();
  for (const [, rawName, quoted, bare = ''] of text.matchAll(PARAMETER)) {
    const name = lowerCase(rawName);
    const value = quoted?.replace(/\\([^])/g, '$1') ?? trimEnd(bare);
    const present = quoted !== undefined || value !== '';
    if (present && isToken(name) && !NOT_QUOTABLE.test(value) && !params.has(name)) params.set(name, value);
  }
  return params;
}

class MIMEType {
  #type;
  #subtype;
  #params;

  constructor(input) {
    const text = `${input}`;
    const parts = /^[\t\n\r ]*([^/]*)\/([^;]*)([^]*)$/.exec(trimEnd(text));
    if (!parts) throw syntaxError('type', text, text.search(NOT_TOKEN));
    this.#type = lowerCase(checkToken(parts[1], 'type', text));
    this.#subtype = lowerCase(checkToken(trimEnd(parts[2]), 'subtype', text));
    this.#params = parseParameters(parts[3]);
  }

  get type() {
    return this.#type;
  }

  set type(value) {
    this.#type = lowerCase(checkToken(`${value}`, 'type'));
  }

  get subtype() {
    return this.#subtype;
  }

  set subtype(value) {
    this.#subtype = lowerCase(checkToken(`${value}`, 'subtype'));
  }

  get essence() {
    return `${this.#type}/${this.#subtype}`;
  }

  get params() {
    return this.#params;
  }

  toString() {
    const params = this.#params.toString();
    return params ? `${this.essence};${params}` : this.essence;
  }
}

function alias({ prototype }, key, name) {
  Object.defineProperty(prototype, key, { value: prototype[name], writable: true, configurable: true });
}
alias(MIMEParams, Symbol.iterator, 'entries');
alias(MIMEParams, 'toJSON', 'toString');
alias(MIMEType, 'toJSON', 'toString');

module.exports = { MIMEType, MIMEParams };
