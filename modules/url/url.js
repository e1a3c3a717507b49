// The URL class.
const { invalidArgType, missingArgs, plainError } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');

const kInspect = Symbol.for('nodejs.util.inspect.custom');
const shownParts = 'href origin protocol username password host hostname port pathname search searchParams hash';

function parseArguments(args) {
  if (args.length === 0) throw missingArgs('url');
  const input = `${args[0]}`;
  const base = args[1] === undefined ? undefined : `${args[1]}`;
  return { input, base, record: binding.parse(input, base) };
}

function invalidUrl(input, base) {
  return Object.assign(plainError(TypeError, 'ERR_INVALID_URL', 'Invalid URL'), { input }, base && { base });
}

class URL {
  #parsed;
  #query;

  /** The parsed URL. It takes searchParams' changes only now, so that many of them cost one serialization. */
  get #record() {
    const search = this.#query?.takeChange();
    if (search !== undefined) this.#parsed.search = search;
    return this.#parsed;
  }

  constructor(_url) {
    const { input, base, record } = parseArguments(arguments);
    if (record === undefined) throw invalidUrl(input, base);
    this.#parsed = record;
  }

  static canParse(_url) {
    return parseArguments(arguments).record !== undefined;
  }

  static parse(_url) {
    const { record } = parseArguments(arguments);
    return record === undefined ? null : new URL(record.href);
  }

  static createObjectURL(blob) {
    if (!(blob instanceof require('buffer').Blob)) throw invalidArgType('obj', 'Blob', blob);
    const url = `blob:nodedata:${require('crypto').randomUUID()}`;
    objectUrls().set(url, blob);
    return url;
  }

  static revokeObjectURL(_url) {
    objectUrls().delete(parseArguments(arguments).record?.href);
  }

  toString() {
    return this.#record.href;
  }

  get href() {
    return this.#record.href;
  }

  set href(value) {
    const input = `${value}`;
    const record = binding.parse(input);
    if (record === undefined) throw invalidUrl(input);
    this.#parsed = record;
    this.#query?.reload(record.search);
  }

  get origin() {
    return this.#record.origin;
  }

  static {
    for (const part of ['protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash']) {
      Object.defineProperty(this.prototype, part, {
        configurable: true,
        get() {
          return this.#record[part];
        },
        set(value) {
          this.#record[part] = `${value}`;
          if (part === 'search') this.#query?.reload(this.#record.search);
        },
      });
    }
  }

  get searchParams() {
    this.#query ??= require('./search_params.js').linkTo(this.#record.search);
    return this.#query.params;
  }

  toJSON() {
    return this.#record.href;
  }

  [kInspect](depth, options, inspect) {
    if (depth < 0) return `${this.constructor.name} {}`;
    const parts = Object.fromEntries(shownParts.split(' ').map((part) => [part, this[part]]));
    return `${this.constructor.name} ${inspect(parts, { ...options, depth })}`;
  }
}
exposeInterface(URL);

const objectUrls = () => require('../internal/object_urls.js').objectUrls;

/** Tells a WHATWG URL, also another library's, from the result of url.parse(). */
function isURL(value) {
  return Boolean(value?.href && value.protocol && value.auth === undefined && value.path === undefined);
}

module.exports = { URL, isURL, invalidUrl };
