// The shapes in which resolve() and its kin give records. Each comes from Go as [kind, ttl, ...numbers, ...texts].
const { Buffer } = require('buffer');

const named = (value) => ({ value });
const SHAPES = {
  __proto__: null,
  A: (address) => ({ address }),
  AAAA: (address) => ({ address }),
  CAA: (critical, tag, value) => ({ critical, type: 'CAA', [tag]: value }),
  CNAME: named,
  MX: (priority, exchange) => ({ exchange, priority }),
  NAPTR: (order, preference, flags, service, regexp, replacement) => ({
    flags,
    service,
    regexp,
    replacement,
    order,
    preference,
  }),
  NS: named,
  PTR: named,
  SOA: (serial, refresh, retry, expire, minttl, nsname, hostmaster) => ({
    nsname,
    hostmaster,
    serial,
    refresh,
    retry,
    expire,
    minttl,
  }),
  SRV: (priority, weight, port, name) => ({ name, port, priority, weight }),
  TLSA: (certUsage, selector, match, data) => ({
    certUsage,
    selector,
    match,
    data: new Uint8Array(Buffer.from(data, 'latin1')).buffer,
  }),
  TXT: (...entries) => ({ entries }),
};

const KINDS = ['ANY', ...Object.keys(SHAPES)];

function shape([type, ttl, ...fields], asked, withTtl) {
  const record = SHAPES[type](...fields);
  const isAddress = type === 'A' || type === 'AAAA';
  if (asked === 'ANY') return isAddress ? { ...record, ttl, type } : { ...record, type };
  if (isAddress) return withTtl ? { ...record, ttl } : record.address;
  if (type === 'MX' || type === 'SRV') return { ...record, type };
  if (type === 'SOA' || type === 'NAPTR') return { ...record, type: undefined };
  return record.value ?? record.entries ?? record;
}

function shapeAnswer(records, asked, withTtl) {
  const shaped = records.map((record) => shape(record, asked, withTtl));
  return asked === 'SOA' ? shaped[0] : shaped;
}

module.exports = { KINDS, shapeAnswer };
