// What dns and dns/promises share besides lookups. Every connection by name loads dns, so resolvers load on first use.
const { defineLazy } = require('internal/runtime');

const RECORDS = ['', '4', '6', 'Any', 'Caa', 'Cname', 'Mx', 'Naptr', 'Ns', 'Ptr', 'Soa', 'Srv', 'Tlsa', 'Txt'];
const NAMES = ['Resolver', 'getServers', 'setServers', 'reverse', ...RECORDS.map((record) => `resolve${record}`)];
const ERROR_NAMES = `NODATA FORMERR SERVFAIL NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP CONNREFUSED
  TIMEOUT FILE NOMEM DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED LOADIPHLPAPI ADDRGETNETWORKPARAMS
  CANCELLED`.split(/\s+/);

/** style is 'withCallbacks' or 'withPromises'. */
module.exports = function addResolverExports(target, style) {
  for (const name of NAMES) defineLazy(target, name, () => require('./resolver.js')[style][name]);
  for (const name of ERROR_NAMES) target[name] = `E${name}`;
  target.EOF = 'EOF';
};
