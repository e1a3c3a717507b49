// What scripts get in place of a socket, whose bytes belong to its session.
const { http2Error } = require('./errors.js');

const TRANSFERS = ['pause', 'read', 'resume', 'write'];
const CONTROLS = ['destroy', 'emit', 'end', 'setEncoding', 'setKeepAlive', 'setNoDelay'];
const SESSION_METHODS = ['setTimeout', 'ref', 'unref'];
const STREAM_MEMBERS = ['on', 'once', 'end', 'emit', 'destroy', 'destroyed', 'readable', 'writable'];

/** ownerOf(key) returns the object that has that property, or undefined for one that is forbidden. */
function view(target, ownerOf) {
  const permitted = (key) => {
    const owner = ownerOf(key);
    if (owner === undefined) throw http2Error('NO_SOCKET_MANIPULATION');
    return owner;
  };
  return new Proxy(target, {
    get(_, key) {
      const owner = permitted(key);
      const value = owner[key];
      return typeof value === 'function' && key !== 'constructor' ? value.bind(owner) : value;
    },
    set(_, key, value) {
      permitted(key)[key] = value;
      return true;
    },
    has: (_, key) => key in (ownerOf(key) ?? target),
    getPrototypeOf: () => Object.getPrototypeOf(ownerOf(undefined)),
  });
}

/** session.socket */
const viewForSession = (link) =>
  view(link.session, (key) => {
    if (SESSION_METHODS.includes(key)) return link.session;
    if (TRANSFERS.includes(key) || CONTROLS.includes(key)) return undefined;
    if (link.socket === undefined) throw http2Error('SOCKET_UNBOUND');
    return link.socket;
  });

/** request.socket, which ends when its stream does. */
const viewForStream = (state) =>
  view(state.stream, (key) => {
    if (TRANSFERS.includes(key)) return undefined;
    if (STREAM_MEMBERS.includes(key) || state.destroyed) return state.stream;
    return key === 'setTimeout' ? state.link.session : state.link.socket;
  });

const socketOf = (state) => (state.socketView ??= viewForStream(state));

module.exports = { socketOf, viewForSession };
