// The lenient URL API that predates the WHATWG standard.
const { invalidArgType } = require('internal/errors');
const { validateObject, validateString } = require('internal/validators');

const SLASHED = /^(https?|ftp|gopher|file|wss?):?$/;

function Url() {
  this.protocol = null;
  this.slashes = null;
  this.auth = null;
  this.host = null;
  this.port = null;
  this.hostname = null;
  this.hash = null;
  this.search = null;
  this.query = null;
  this.pathname = null;
  this.path = null;
  this.href = null;
}

const escapeUnsafe = (text) => text.replace(/[\t\n\r "'<>\\^`{|}]/g, (unsafe) => binding.percentEncode(unsafe, ''));

function splitAt(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, null] : [text.slice(0, at), text.slice(at)];
}

/** Fills in auth, host, hostname and port from the start of text, and returns the rest. */
function takeAuthority(url, text, input) {
  const authority = /^[^/?#]*/.exec(text)[0];
  const [, auth, hostAndPort, stray] = /^(?:(.*)@)?([^ "%';<>\\^`{|}]*)(.*)$/s.exec(authority.replace(/[\t\n\r]/g, ''));
  const [, withoutPort, port] = /^(.*?)(?::(\d*))?$/s.exec(hostAndPort);
  const bracketed = withoutPort.startsWith('[') && withoutPort.endsWith(']');
  // A port that is no number, as in git+ssh://host:owner/repo, begins the path.
  const [name, notPort] = bracketed ? [withoutPort] : splitAt(withoutPort, ':');
  let hostname = name.length > 255 ? '' : name.toLowerCase();
  if (/[^\0-\x7f]/.test(hostname)) hostname = require('./index.js').domainToASCII(hostname) || '\0';
  if ((bracketed ? /[\0#/?@]/ : /[\0#/:?@[\]]/).test(hostname)) throw require('./url.js').invalidUrl(input);
  if (auth !== undefined) url.auth = decodeURIComponent(auth);
  url.port = port || null;
  url.host = port ? `${hostname}:${port}` : hostname;
  url.hostname = bracketed ? hostname.slice(1, -1) : hostname;
  const rest = (notPort ? `/${notPort}` : '') + stray + text.slice(authority.length);
  return bracketed && !rest.startsWith('/') ? `/${rest}` : rest;
}

Url.prototype.parse = function parse(input, parseQueryString, slashesDenoteHost) {
  validateString(input, 'url');
  let rest = input.replace(/^[\0- \xa0\ufeff]+/, '');
  let end = rest.length;
  while (end > 0 && /[\0- \xa0\ufeff]/.test(rest[end - 1])) end--;
  rest = rest.slice(0, end).replace(/^[^?#]*/, (beforeQuery) => beforeQuery.replaceAll('\\', '/'));

  const isPlainPath = !slashesDenoteHost && /^\/(?!\/\/)[^\s#@]*$/.test(rest);
  this.protocol = /^[a-z0-9.+-]+:/i.exec(rest)?.[0].toLowerCase() ?? null;
  rest = rest.slice(this.protocol?.length ?? 0);
  if (this.protocol !== 'javascript:' && !isPlainPath) {
    if (rest.startsWith('//') && (slashesDenoteHost || this.protocol || /^\/\/[^@/]+@[^@/]/.test(rest))) {
      this.slashes = true;
      rest = takeAuthority(this, rest.slice(2), input);
    } else if (this.protocol && !SLASHED.test(this.protocol)) {
      rest = takeAuthority(this, rest, input);
    }
    rest = escapeUnsafe(rest);
  }

  [rest, this.hash] = splitAt(rest, '#');
  [rest, this.search] = splitAt(rest, '?');
  this.query = this.search?.slice(1) ?? null;
  if (parseQueryString) this.query = require('querystring').parse(this.query);
  this.pathname = rest || (this.hostname && SLASHED.test(this.protocol) ? '/' : null);
  if (this.pathname || this.search) this.path = (this.pathname ?? '') + (this.search ?? '');
  this.href = isPlainPath ? this.path : this.format();
  return this;
};

function formatHost({ auth, host, hostname, port }) {
  if (!host && !hostname) return '';
  const credentials = auth ? `${binding.percentEncode(auth, "!'()*-.:_~")}@` : '';
  if (host) return credentials + host;
  const name = hostname.includes(':') && !hostname.startsWith('[') ? `[${hostname}]` : hostname;
  return credentials + name + (port ? `:${port}` : '');
}

const withPrefix = (prefix, text) => (text && !text.startsWith(prefix) ? prefix + text : text || '');

Url.prototype.format = function format() {
  const protocol = this.protocol ? this.protocol.replace(/:?$/, ':') : '';
  const query = Object(this.query) === this.query ? require('querystring').stringify(this.query) : '';
  const search = withPrefix('?', this.search || (query && `?${query}`)).replaceAll('#', '%23');
  let host = formatHost(this);
  let pathname = (this.pathname || '').replace(/[#?]/g, encodeURIComponent);
  if (this.slashes || (host && SLASHED.test(protocol))) {
    host = `//${host}`;
    pathname = withPrefix('/', pathname);
  } else if (protocol === 'file:') {
    host = '//';
  }
  return protocol + host + pathname + search + withPrefix('#', this.hash);
};

function removeDotSegments(path) {
  const absolute = path.startsWith('/');
  const segments = path.split('/').slice(Number(absolute));
  const kept = [];
  for (const segment of segments) {
    if (segment === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (segment !== '.' && (segment !== '..' || !absolute)) kept.push(segment);
  }
  if (/^\.\.?$/.test(segments.at(-1))) kept.push('');
  return (absolute ? '/' : '') + kept.join('/');
}

/** Resolves by RFC 3986, section 5.2.2, in its non-strict form. */
Url.prototype.resolveObject = function resolveObject(relative) {
  const reference = parse(relative, false, true);
  if (reference.protocol && reference.protocol !== this.protocol) return reference;
  const result = Object.assign(new Url(), this, { hash: reference.hash });
  // In mailto:a@b and the like, what parse() calls the host resolves as the start of the path.
  const pathOf = (url) => (url.slashes ? '' : formatHost(url)) + (url.pathname ?? '');
  const path = pathOf(reference);
  if (reference.slashes) {
    const auth = reference.auth ?? (reference.host === this.host ? this.auth : null);
    Object.assign(result, reference, { protocol: this.protocol, auth, pathname: removeDotSegments(path) });
  } else if (path) {
    const directory = path.startsWith('/') ? '' : (/^.*\//s.exec(pathOf(this))?.[0] ?? '') || (this.slashes ? '/' : '');
    if (!this.slashes) Object.assign(result, { auth: null, host: null, hostname: null });
    result.pathname = removeDotSegments(directory + path);
  }
  if (path || reference.search) Object.assign(result, { search: reference.search, query: reference.query });
  return parse(result.format(), false, true);
};

Url.prototype.resolve = function resolve(relative) {
  return this.resolveObject(relative).format();
};

function parse(url, parseQueryString, slashesDenoteHost) {
  return url instanceof Url ? url : new Url().parse(url, parseQueryString, slashesDenoteHost);
}

function formatWhatwg(url, options) {
  if (options) validateObject(options, 'options');
  const { auth, fragment, search, unicode } = options || {};
  const copy = binding.parse(url.href);
  if (!(auth ?? true)) copy.username = copy.password = '';
  if (!(fragment ?? true)) copy.hash = '';
  if (!(search ?? true)) copy.search = '';
  return unicode ? copy.href.replace(copy.hostname, binding.toUnicode) : copy.href;
}

function format(url, options) {
  if (typeof url === 'string') return parse(url).format();
  if (typeof url !== 'object' || url === null) throw invalidArgType('urlObject', ['Object', 'string'], url);
  return url instanceof require('./url.js').URL ? formatWhatwg(url, options) : Url.prototype.format.call(url);
}

const resolve = (from, to) => parse(from, false, true).resolve(to);
const resolveObject = (from, to) => (from ? parse(from, false, true).resolveObject(to) : to);

module.exports = { Url, parse, format, resolve, resolveObject };
