// The Headers class.
const { exposePairs, needArguments, toByteString } = require('../internal/web_idl.js');

const isToken = (text) => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

/** What a Headers holds. The rest of fetch edits it without the checks that scripts get. */
class HeaderList {
  /** From a lower-case name to { name, values }, where name is as it was first written. */
  fields = new Map();
  immutable = false;
  #sorted;

  get(name) {
    const key = name.toLowerCase();
    return this.fields.get(key)?.values.join(key === 'cookie' ? '; ' : ', ') ?? null;
  }

  set(name, value) {
    this.#sorted = undefined;
    this.fields.set(name.toLowerCase(), { name, values: [value] });
  }

  setDefault(name, value) {
    if (!this.fields.has(name)) this.set(name, value);
  }

  append(name, value) {
    this.#sorted = undefined;
    const field = this.fields.get(name.toLowerCase());
    if (field) field.values.push(value);
    else this.set(name, value);
  }

  delete(name) {
    this.#sorted = undefined;
    this.fields.delete(name.toLowerCase());
  }

  copyTo(list) {
    for (const { name, values } of this.fields.values()) for (const value of values) list.append(name, value);
    return list;
  }

  /** The [name, value] pairs under keys. Only cookies are not joined, as their values hold commas. */
  pairs(keys) {
    return keys.flatMap((key) =>
      key === 'set-cookie' ? this.fields.get(key).values.map((value) => [key, value]) : [[key, this.get(key)]],
    );
  }

  get sorted() {
    return (this.#sorted ??= this.pairs([...this.fields.keys()].sort()));
  }
}

function checkName(name, method) {
  const text = toByteString(name);
  if (!isToken(text)) throw new TypeError(`Headers.${method}: "${text}" is an invalid header name.`);
  return text;
}

function checkValue(value, method) {
  const text = /[^\t\n\r ](.*[^\t\n\r ])?/s.exec(toByteString(value))?.[0] ?? '';
  if (/[\0\r\n]/.test(text)) throw new TypeError(`Headers.${method}: "${text}" is an invalid header value.`);
  return text;
}

function mutable(list) {
  if (list.immutable) throw new TypeError('immutable');
  return list;
}

function pairsFrom(init) {
  if (Object(init) !== init) {
    throw new TypeError(
      'Headers constructor: Argument 1 could not be converted to one of: ' +
        'sequence<sequence<ByteString>>, record<ByteString, ByteString>.',
    );
  }
  if (typeof init[Symbol.iterator] !== 'function') return Object.entries(init);
  return Array.from(init, (item) => {
    const pair = Object(item) === item ? [...item] : [];
    if (pair.length === 2) return pair;
    throw new TypeError(`Headers constructor: expected name/value pair to be length 2, found ${pair.length}.`);
  });
}

let listOf;

class Headers {
  #list = new HeaderList();

  static {
    listOf = (headers) => headers.#list;
  }

  constructor(init = undefined) {
    if (init === undefined) return;
    if (Object(init) === init && #list in init) init.#list.copyTo(this.#list);
    else
      for (const [name, value] of pairsFrom(init))
        this.#list.append(checkName(name, 'append'), checkValue(value, 'append'));
  }

  append(name, value) {
    needArguments(arguments, 2, 'Headers.append');
    mutable(this.#list).append(checkName(name, 'append'), checkValue(value, 'append'));
  }

  delete(name) {
    needArguments(arguments, 1, 'Headers.delete');
    mutable(this.#list).delete(checkName(name, 'delete'));
  }

  get(name) {
    needArguments(arguments, 1, 'Headers.get');
    return this.#list.get(checkName(name, 'get'));
  }

  has(name) {
    needArguments(arguments, 1, 'Headers.has');
    return this.#list.get(checkName(name, 'has')) !== null;
  }

  set(name, value) {
    needArguments(arguments, 2, 'Headers.set');
    mutable(this.#list).set(checkName(name, 'set'), checkValue(value, 'set'));
  }

  getSetCookie() {
    return [...(this.#list.fields.get('set-cookie')?.values ?? [])];
  }
}

const asWritten = (headers) =>
  Object.fromEntries([...listOf(headers).fields.values()].map(({ name }) => [name, headers.get(name)]));
exposePairs(Headers, (headers) => listOf(headers).sorted, asWritten);

function cloneHeaders(headers) {
  const copy = new Headers(headers);
  listOf(copy).immutable = listOf(headers).immutable;
  return copy;
}

module.exports = { Headers, HeaderList, listOf, cloneHeaders, isToken };
