// How the classes read their arguments. `where` names the call in errors.

const TYPES = { __proto__: null, i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, anyfunc: 0x70, externref: 0x6f };
const DEFAULTS = { [TYPES.i64]: 0n, [TYPES.anyfunc]: null, [TYPES.externref]: undefined };

const defaultOf = (type) => (type in DEFAULTS ? DEFAULTS[type] : 0);

function toIndex(value, where, what) {
  const number = Math.trunc(+value);
  if (!(number >= 0 && number < 2 ** 32))
    throw new TypeError(`${where}: ${what} must be convertible to a valid number`);
  return number + 0; // not -0
}

function checkDescriptor(descriptor, where, what) {
  if (Object(descriptor) !== descriptor) throw new TypeError(`${where}: Argument 0 must be a ${what} descriptor`);
}

// The maximum is -1 for none.
function readLimits(descriptor, where, largestInitial, largestMaximum) {
  const initial = toIndex(descriptor.initial, where, "Property 'initial': value");
  const given = descriptor.maximum;
  const maximum = given === undefined ? -1 : toIndex(given, where, "Property 'maximum': value");
  const refuse = (name, value, how) => new RangeError(`${where}: Property '${name}': value ${value} is ${how}`);
  if (initial > largestInitial) throw refuse('initial', initial, `above the upper bound ${largestInitial}`);
  if (maximum > largestMaximum) throw refuse('maximum', maximum, `above the upper bound ${largestMaximum}`);
  if (maximum >= 0 && maximum < initial) throw refuse('maximum', maximum, `below the lower bound ${initial}`);
  return [initial, maximum];
}

module.exports = { TYPES, checkDescriptor, defaultOf, readLimits, spread: (values) => [...values], toIndex };
