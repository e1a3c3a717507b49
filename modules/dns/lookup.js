// lookup() and lookupService(), with callbacks. dns and dns/promises both build on them.
const { invalidArgType, invalidArgValue, missingArgs } = require('internal/errors');
const { deprecate, nextTick } = require('internal/runtime');
const {
  validateBoolean,
  validateFunction,
  validateNumber,
  validateOneOf,
  validateString,
} = require('internal/validators');
const { isIP } = require('net');

const HINTS = { ADDRCONFIG: 32, ALL: 16, V4MAPPED: 8 };
const ORDERS = ['verbatim', 'ipv4first', 'ipv6first'];
const FAMILY_NAMES = { __proto__: null, IPv4: 4, IPv6: 6 };

let defaultOrder = binding.resultOrder;

/** perf_hooks sets start(name) once somebody observes. Its result takes the detail. */
const timing = { start: undefined };

function lookupError(code, errno, syscall, hostname) {
  const shown = code === 'EAI_NONAME' ? 'ENOTFOUND' : code;
  return Object.assign(new Error(`${syscall} ${shown} ${hostname}`), { errno, code: shown, syscall, hostname });
}

function queryFrom(hostname, options) {
  if (hostname && validateString(hostname, 'hostname').includes('\0')) {
    throw invalidArgValue('hostname', hostname, 'must be a string without null bytes');
  }
  const query = { family: 0, hints: 0, all: false, order: defaultOrder };
  if (typeof options === 'number') return { ...query, family: validateOneOf(options, 'family', [0, 4, 6]) };
  if (options !== undefined && typeof options !== 'object')
    throw invalidArgType('options', ['integer', 'object'], options);
  const { hints = null, family = null, all = null, verbatim = null, order = null } = options ?? {};
  if (hints !== null) query.hints = validateNumber(hints, 'options.hints') >>> 0;
  if (query.hints & ~(HINTS.ADDRCONFIG | HINTS.ALL | HINTS.V4MAPPED)) throw invalidArgValue('hints', query.hints);
  if (family !== null) query.family = FAMILY_NAMES[family] ?? validateOneOf(family, 'options.family', [0, 4, 6]);
  if (all !== null) query.all = validateBoolean(all, 'options.all');
  if (verbatim !== null) query.order = validateBoolean(verbatim, 'options.verbatim') ? 'verbatim' : 'ipv4first';
  if (order !== null) query.order = validateOneOf(order, 'options.order', ORDERS);
  return query;
}

function arrange(addresses, { family, hints, order }) {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const [v4, v6] = [4, 6].map((version) => found.filter((entry) => entry.family === version));
  if (family === 6) {
    const mapped = v4.map(({ address }) => ({ address: `::ffff:${address}`, family }));
    return v6.length === 0 || hints & HINTS.ALL ? [...v6, ...mapped] : v6;
  }
  if (order === 'verbatim') return found;
  return order === 'ipv4first' ? [...v4, ...v6] : [...v6, ...v4];
}

function runLookup(hostname, query, callback) {
  const answer = (found) => (query.all ? callback(null, found) : callback(null, found[0].address, found[0].family));
  if (!hostname) {
    const message = `The provided hostname "${hostname}" is not a valid hostname, and is supported in the dns module solely for compatibility.`;
    deprecate(message, 'DEP0118');
    nextTick(answer, query.all ? [] : [{ address: null, family: query.family === 6 ? 6 : 4 }]);
  } else if (isIP(hostname)) {
    nextTick(answer, [{ address: hostname, family: isIP(hostname) }]);
  } else {
    const eitherFamily = query.family === 0 || (query.family === 6 && query.hints & HINTS.V4MAPPED);
    const finish = timing.start?.('lookup');
    binding.addressesOf(hostname, eitherFamily ? 'ip' : `ip${query.family}`, (code, errno, addresses) => {
      if (code) return callback(lookupError(code, errno, 'getaddrinfo', hostname));
      const { family, hints, order } = query;
      finish?.({ hostname, family, hints, verbatim: order === 'verbatim', order, addresses });
      return answer(arrange(addresses, query));
    });
  }
}

function lookup(hostname, options, callback) {
  if (typeof options === 'function') return lookup(hostname, undefined, options);
  validateFunction(callback, 'callback');
  runLookup(hostname, queryFrom(hostname, options), callback);
  return {};
}

function lookupService(address, port, callback) {
  if (arguments.length !== 3) throw missingArgs('address', 'port', 'callback');
  if (!isIP(address)) throw invalidArgValue('address', address);
  const number = require('../internal/port.js').validatePort(port);
  validateFunction(callback, 'callback');
  const finish = timing.start?.('lookupService');
  binding.namesOf(address, number, (code, errno, names) => {
    if (code) return callback(lookupError(code, errno, 'getnameinfo', address));
    finish?.({ host: address, port: number, hostname: names[0], service: names[1] });
    return callback(null, ...names);
  });
}

const resultOrder = {
  getDefaultResultOrder: () => defaultOrder,
  setDefaultResultOrder(order) {
    defaultOrder = validateOneOf(order, 'dnsOrder', ORDERS);
  },
};

module.exports = { HINTS, lookup, lookupService, queryFrom, resultOrder, runLookup, timing };
