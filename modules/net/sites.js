// Where a server may listen. A site has locate(callback), which gives its place as a cluster's primary wants it,
// { address, port, addressType, fd }, and open(place), which binds here and returns { handle, errno, place }.
const { invalidArgValue } = require('internal/errors');
const { isPath, validatePort } = require('./arguments.js');

const errnoOf = (code) => -require('os').constants.errno[code];
const newHandle = (isTCP) => binding.createHandle(isTCP ? 'TCPServerWrap' : 'PipeWrap', 'server.listen');

/** A link-local address is of no use without its interface. */
const isRoutable = ({ address }) => !/^fe[89ab].:/i.test(address);

const handleSite = (handle) => ({
  isPrivate: true,
  locate: (callback) => callback(null, {}),
  open: (place) => ({ handle, errno: 0, place }),
});

const descriptorSite = (fd) => ({
  locate: (callback) => callback(null, { address: null, port: null, addressType: null, fd }),
  open(place) {
    const kind = binding.descriptorKind(fd);
    const handle = newHandle(kind === 'TCP');
    return { handle, errno: kind === 'TCP' || kind === 'PIPE' ? handle.open(fd) : errnoOf('EINVAL'), place };
  },
});

function portSite(port, { host, ipv6Only, reusePort }) {
  const bindTo = (address) => {
    const handle = newHandle(true);
    return { handle, errno: handle.bind(address, port, ipv6Only, reusePort), place: { address, port } };
  };
  return {
    locate(callback) {
      if (!host) return callback(null, { address: null, port, addressType: 4 });
      return require('dns').lookup(host, { all: true }, (error, found) => {
        const chosen = error ? {} : (found.find(isRoutable) ?? found[0]);
        callback(error, { address: chosen.address, port, addressType: chosen.family });
      });
    },
    open({ address }) {
      const first = bindTo(address ?? '::');
      const lacksIPv6 = address === null && first.errno !== 0 && first.errno !== errnoOf('EADDRINUSE');
      if (!lacksIPv6) return first;
      first.handle.close();
      return bindTo('0.0.0.0');
    },
  };
}

function pathSite(options) {
  const { path, readableAll, writableAll } = options;
  const extraMode = (readableAll === true ? 0o444 : 0) | (writableAll === true ? 0o222 : 0);
  if (extraMode !== 0 && path.startsWith('\0')) {
    const reason = 'can not set readableAll or writableAll to true when path is abstract unix socket';
    throw invalidArgValue('options', options, reason);
  }
  return {
    path,
    extraMode,
    locate: (callback) => callback(null, { address: path, port: -1, addressType: -1 }),
    open(place) {
      const handle = newHandle(false);
      return { handle, errno: handle.bind(path), place };
    },
  };
}

/** A port that is named but has no value means any. */
function siteFrom(options) {
  const source = options._handle ?? options.handle ?? options;
  if (binding.isHandle(source)) return handleSite(source);
  if (typeof source.fd === 'number' && source.fd >= 0) return descriptorSite(source.fd);
  const port = 'port' in options ? (options.port ?? 0) : undefined;
  if (['number', 'string'].includes(typeof port)) return portSite(validatePort(port, 'options.port'), options);
  if (options.path && isPath(options.path)) return pathSite(options);
  if ('port' in options || 'path' in options) throw invalidArgValue('options', options);
  throw invalidArgValue('options', options, 'must have the property "port" or "path"');
}

module.exports = { siteFrom };
