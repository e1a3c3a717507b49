// require('url').
const { invalidArgType, missingArgs } = require('internal/errors');
const { exportLazily } = require('internal/runtime');

function domainToASCII(domain) {
  if (arguments.length === 0) throw missingArgs('domain');
  const text = `${domain}`;
  return /^[^[].*:|@/.test(text) ? '' : (binding.parse(`ws://${text}`)?.hostname ?? '');
}

function domainToUnicode(_domain) {
  return binding.toUnicode(domainToASCII(...arguments));
}

function urlToHttpOptions(url) {
  if (Object(url) !== url) throw invalidArgType('url', 'Object', url);
  const { protocol, hostname, port, hash, search, pathname, href, username, password } = url;
  const options = {
    __proto__: null,
    ...url,
    protocol,
    hostname: hostname?.startsWith('[') ? hostname.slice(1, -1) : hostname,
    hash,
    search,
    pathname,
    path: `${pathname || ''}${search || ''}`,
    href,
  };
  if (port !== '') options.port = Number(port);
  if (username || password) options.auth = `${decodeURIComponent(username)}:${decodeURIComponent(password)}`;
  return options;
}

exportLazily(exports, require, {
  './legacy.js': ['Url', 'parse', 'resolve', 'resolveObject', 'format'],
  './url.js': ['URL'],
  './search_params.js': ['URLSearchParams'],
});
Object.assign(exports, { domainToASCII, domainToUnicode });
exportLazily(exports, require, {
  './file_url.js': ['pathToFileURL', 'fileURLToPath', 'fileURLToPathBuffer'],
});
exports.urlToHttpOptions = urlToHttpOptions;
