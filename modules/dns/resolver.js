// Queries sent straight to a DNS server are not supported. Their names exist so
// that packages load, and each throws when it is called.
const { notSupported } = require('internal/errors');

const RECORDS = ['', '4', '6', 'Any', 'Caa', 'Cname', 'Mx', 'Naptr', 'Ns', 'Ptr', 'Soa', 'Srv', 'Tlsa', 'Txt'];
const METHODS = [...RECORDS.map((record) => `resolve${record}`), 'reverse', 'getServers', 'setServers'];
const ERROR_NAMES = `NODATA FORMERR SERVFAIL NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP CONNREFUSED
  TIMEOUT FILE NOMEM DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED LOADIPHLPAPI ADDRGETNETWORKPARAMS
  CANCELLED`.split(/\s+/);

class Resolver {}

for (const name of METHODS) {
  exports[name] = Resolver.prototype[name] = () => {
    throw notSupported(`dns.${name}()`);
  };
}
for (const name of ERROR_NAMES) exports[name] = `E${name}`;
Object.assign(exports, { EOF: 'EOF', Resolver });
