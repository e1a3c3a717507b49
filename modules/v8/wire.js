// The tags and tables of V8's serialization format.

const VERSION = 15;

const codesOf = (letters) => Object.fromEntries(Object.entries(letters).map(([name, c]) => [name, c.charCodeAt(0)]));

const TAG = codesOf({
  version: '\xff',
  padding: '\0',
  undefined: '_',
  null: '0',
  true: 'T',
  false: 'F',
  int32: 'I',
  uint32: 'U',
  double: 'N',
  bigint: 'Z',
  utf8: 'S',
  latin1: '"',
  utf16: 'c',
  reference: '^',
  object: 'o',
  objectEnd: '{',
  denseArray: 'A',
  denseArrayEnd: '$',
  hole: '-',
  sparseArray: 'a',
  sparseArrayEnd: '@',
  date: 'D',
  trueObject: 'y',
  falseObject: 'x',
  numberObject: 'n',
  bigintObject: 'z',
  stringObject: 's',
  regexp: 'R',
  map: ';',
  mapEnd: ':',
  set: "'",
  setEnd: ',',
  arrayBuffer: 'B',
  transferredBuffer: 't',
  view: 'V',
  hostObject: '\\',
  error: 'r',
});

// What may follow TAG.error.
const ERROR_CLASS = codesOf({
  EvalError: 'E',
  RangeError: 'R',
  ReferenceError: 'F',
  SyntaxError: 'S',
  TypeError: 'T',
  URIError: 'U',
});
const ERROR_PART = codesOf({ message: 'm', stack: 's', cause: 'c', end: '.' });

// What may follow TAG.view.
const VIEW_CLASS = codesOf({
  Int8Array: 'b',
  Uint8Array: 'B',
  Uint8ClampedArray: 'C',
  Int16Array: 'w',
  Uint16Array: 'W',
  Int32Array: 'd',
  Uint32Array: 'D',
  Float16Array: 'h',
  Float32Array: 'f',
  Float64Array: 'F',
  BigInt64Array: 'q',
  BigUint64Array: 'Q',
  DataView: '?',
});

// Node writes a view as a host object, which starts with its position here.
const HOST_VIEWS = `Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array
  Float64Array DataView Buffer BigInt64Array BigUint64Array Float16Array`.split(/\s+/);

// A flag's position is its bit.
const REGEXP_FLAGS = 'gimyusldv';

module.exports = { ERROR_CLASS, ERROR_PART, HOST_VIEWS, REGEXP_FLAGS, TAG, VERSION, VIEW_CLASS };
