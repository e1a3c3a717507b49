// Writes a structured-cloneable value as JSON, and reads it back. The JSON is a
// list of nodes, [kind, detail, links]. Links are indexes into the list, so
// shared and circular references survive. The first node is the value.
const { Buffer } = require('buffer');
const { types } = require('util');

const ERRORS = { Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

const bytesOf = (base64) => new Uint8Array(Buffer.from(base64, 'base64')).buffer;

/** Returns [kind, detail, linked values]. */
function describe(value) {
  if (value === null) return ['null'];
  if (typeof value === 'function' || typeof value === 'symbol' || types.isPromise(value) || types.isProxy(value)) {
    throw new Error(`${typeof value === 'object' ? '#<Object>' : String(value)} could not be cloned.`);
  }
  if (typeof value !== 'object') return [typeof value, Object.is(value, -0) ? '-0' : String(value)];
  if (types.isBoxedPrimitive(value)) return ['boxed', describe(value.valueOf())];
  if (types.isDate(value)) return ['Date', String(value.getTime())];
  if (types.isRegExp(value)) return ['RegExp', [value.source, value.flags]];
  if (types.isArrayBuffer(value)) return ['ArrayBuffer', Buffer.from(value).toString('base64')];
  if (ArrayBuffer.isView(value)) {
    const base64 = Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64');
    return Buffer.isBuffer(value) ? ['Buffer', base64] : ['view', [value[Symbol.toStringTag], base64]];
  }
  if (types.isMap(value)) return ['Map', null, [...value].flat()];
  if (types.isSet(value)) return ['Set', null, [...value]];
  if (types.isNativeError(value)) {
    const kept = ['stack', 'message', 'cause'].filter((key) => key === 'stack' || Object.hasOwn(value, key));
    return [
      'Error',
      Object.hasOwn(ERRORS, value.name) ? value.name : 'Error',
      kept.flatMap((key) => [key, value[key]]),
    ];
  }
  return [
    Array.isArray(value) ? 'Array' : 'Object',
    Array.isArray(value) ? value.length : null,
    Object.entries(value).flat(),
  ];
}

function flatten(root) {
  const values = [root];
  const indexes = new Map([[root, 0]]);
  const indexOf = (value) => {
    if (typeof value !== 'object') return values.push(value) - 1;
    if (!indexes.has(value)) indexes.set(value, values.push(value) - 1);
    return indexes.get(value);
  };
  const nodes = [];
  while (nodes.length < values.length) {
    const [kind, detail, linked = []] = describe(values[nodes.length]);
    nodes.push([kind, detail, linked.map(indexOf)]);
  }
  return nodes;
}

const makers = {
  null: () => null,
  undefined: () => undefined,
  boolean: (text) => text === 'true',
  number: Number,
  bigint: BigInt,
  string: String,
  boxed: ([kind, detail]) => Object(makers[kind](detail)),
  Date: (time) => new Date(Number(time)),
  RegExp: ([source, flags]) => new RegExp(source, flags),
  ArrayBuffer: bytesOf,
  Buffer: (base64) => Buffer.from(base64, 'base64'),
  view: ([name, base64]) => new globalThis[name](bytesOf(base64)),
  Map: () => new Map(),
  Set: () => new Set(),
  Error: (name) => new ERRORS[name](),
  Array: (length) => new Array(length),
  Object: () => ({}),
};

function rebuild(nodes) {
  const values = nodes.map(([kind, detail]) => makers[kind](detail));
  nodes.forEach(([kind, , links], index) => {
    const owner = values[index];
    for (let at = 0; at < links.length; at += kind === 'Set' ? 1 : 2) {
      const [key, value] = [values[links[at]], values[links[at + 1]]];
      if (kind === 'Set') owner.add(key);
      else if (kind === 'Map') owner.set(key, value);
      else
        Object.defineProperty(owner, key, { value, writable: true, configurable: true, enumerable: kind !== 'Error' });
    }
  });
  return values[0];
}

module.exports = { flatten, rebuild };
