// Reads the arguments of http.request() and https.request().
const { invalidArgType, nodeError } = require('internal/errors');
const { validateBoolean, validateInteger } = require('internal/validators');
const { timeoutFrom } = require('../net/shared.js');

const isUrl = (value) => Boolean(value?.href && value.protocol && value.auth === undefined && value.path === undefined);

/** Merges ([url], [options], [callback]) into a new options object. */
function requestArguments(...args) {
  const options = { __proto__: null };
  if (typeof args[0] === 'string' || isUrl(args[0])) {
    const url = args.shift();
    const { URL, urlToHttpOptions } = require('url');
    Object.assign(options, urlToHttpOptions(typeof url === 'string' ? new URL(url) : url));
  }
  if (typeof args[0] !== 'function') Object.assign(options, args.shift());
  return [options, args[0]];
}

function chooseAgent({ agent, createConnection }, defaultAgent) {
  if (agent === false) return new defaultAgent.constructor();
  if (agent == null) return typeof createConnection === 'function' ? undefined : defaultAgent;
  if (typeof agent.addRequest === 'function') return agent;
  throw invalidArgType('options.agent', ['Agent-like Object', 'undefined', 'false'], agent);
}

function checkHost(options, name) {
  const host = options[name];
  if (host == null || typeof host === 'string') return host;
  throw invalidArgType(`options.${name}`, ['string', 'undefined', 'null'], host);
}

function checkMethod(method) {
  if (method != null && typeof method !== 'string') throw invalidArgType('options.method', 'string', method);
  if (method) binding.validateHeaderName(method, 'Method');
  return method ? method.toUpperCase() : 'GET';
}

function checkPath(path) {
  if (!/[^\x21-\xff]/.test(path)) return path;
  throw nodeError(TypeError, 'ERR_UNESCAPED_CHARACTERS', 'Request path contains unescaped characters');
}

/** Checks options, fills in their host and port, and returns the request's properties and its Host header. */
function resolveOptions(options) {
  const defaultAgent = options._defaultAgent ?? require('./index.js').globalAgent;
  const agent = chooseAgent(options, defaultAgent);
  const path = checkPath(options.path || '/');
  const protocol = options.protocol || defaultAgent.protocol;
  const expected = agent?.protocol || defaultAgent.protocol;
  if (protocol !== expected) {
    throw nodeError(TypeError, 'ERR_INVALID_PROTOCOL', `Protocol "${protocol}" not supported. Expected "${expected}"`);
  }
  const defaultPort = options.defaultPort || agent?.defaultPort;
  const port = (options.port ||= defaultPort || 80);
  const host = (options.host = checkHost(options, 'hostname') || checkHost(options, 'host') || 'localhost');

  const { maxHeaderSize, insecureHTTPParser, joinDuplicateHeaders, timeout, socketPath } = options;
  if (maxHeaderSize !== undefined) validateInteger(maxHeaderSize, 'maxHeaderSize', 0);
  if (insecureHTTPParser !== undefined) validateBoolean(insecureHTTPParser, 'options.insecureHTTPParser');
  if (joinDuplicateHeaders !== undefined) validateBoolean(joinDuplicateHeaders, 'options.joinDuplicateHeaders');
  const method = checkMethod(options.method);
  const properties = { agent, socketPath, method, path, host, protocol };
  Object.assign(properties, { maxHeaderSize, insecureHTTPParser, joinDuplicateHeaders });
  if (timeout !== undefined) properties.timeout = timeoutFrom(timeout, 'timeout');

  const isBareIPv6 = host.indexOf(':') !== host.lastIndexOf(':') && !host.startsWith('[');
  const authority = (isBareIPv6 ? `[${host}]` : host) + (Number(port) === defaultPort ? '' : `:${port}`);
  return { properties, authority };
}

module.exports = { requestArguments, resolveOptions, checkPath };
