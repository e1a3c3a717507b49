// Converts between paths and file URLs.
const { invalidArgType, invalidArgValue, nodeError } = require('internal/errors');
const { validateString } = require('internal/validators');
const { URL, isURL } = require('./url.js');

const KEPT_IN_PATHS = "!$&'()*+,-./:;=@_";

function invalidPath(reason, input) {
  return Object.assign(nodeError(TypeError, 'ERR_INVALID_FILE_URL_PATH', `File URL path ${reason}`), { input });
}

function toFileUrl(path) {
  const url = typeof path === 'string' ? new URL(path) : path;
  if (!isURL(url)) throw invalidArgType('path', ['string', 'URL'], path);
  if (url.protocol !== 'file:') throw nodeError(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
  return url;
}

function posixPath(url) {
  if (url.hostname === '') return url.pathname;
  const message = `File URL host must be "localhost" or empty on ${require('process').platform}`;
  throw nodeError(TypeError, 'ERR_INVALID_FILE_URL_HOST', message);
}

function windowsPath(url) {
  const path = url.pathname.replaceAll('/', '\\');
  if (url.hostname !== '') return `\\\\${binding.toUnicode(url.hostname)}${path}`;
  if (!/^\\[a-z](:|%3a)/i.test(path)) throw invalidPath('must be absolute', url);
  return path.slice(1);
}

function fileURLToPath(path, options = undefined) {
  const url = toFileUrl(path);
  if (options?.windows) {
    if (/%2f|%5c/i.test(url.pathname)) throw invalidPath('must not include encoded \\ or / characters', url);
    return decodeURIComponent(windowsPath(url));
  }
  const encoded = posixPath(url);
  if (/%2f/i.test(encoded)) throw invalidPath('must not include encoded / characters', url);
  return decodeURIComponent(encoded);
}

function fileURLToPathBuffer(path, options = undefined) {
  return binding.percentDecode((options?.windows ? windowsPath : posixPath)(toFileUrl(path)));
}

function uncToFileUrl(path) {
  const [, host, rest] = /^\\\\(?:\?\\UNC\\)?([^\\]*)(.*)$/s.exec(path);
  if (rest === '') throw invalidArgValue('path', path, 'Missing UNC resource path');
  if (host === '') throw invalidArgValue('path', path, 'Empty UNC servername');
  return new URL(`file://${host}${binding.percentEncode(rest.replaceAll('\\', '/'), KEPT_IN_PATHS)}`);
}

function pathToFileURL(path, options = undefined) {
  validateString(path, 'path');
  const windows = options?.windows;
  if (windows && /^\\\\(?!\?\\[a-z]:)/i.test(path)) return uncToFileUrl(path);
  let absolute = windows
    ? require('path').win32.resolve(path).replace('\\\\?\\', '').replaceAll('\\', '/')
    : require('path').resolve(path);
  if ((path.endsWith('/') || (windows && path.endsWith('\\'))) && !absolute.endsWith('/')) absolute += '/';
  return new URL(`file://${absolute.startsWith('/') ? '' : '/'}${binding.percentEncode(absolute, KEPT_IN_PATHS)}`);
}

module.exports = { fileURLToPath, fileURLToPathBuffer, pathToFileURL };
