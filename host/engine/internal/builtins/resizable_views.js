// The methods of a typed array whose length a callback, or the conversion of an argument, may change.
// Each gets the view, its arguments and goja's own method.
const { classOf, speciesOf, windowOf } = binding;
const { apply } = Reflect;
const { max, min, trunc } = Math;
const { at } = Object.getPrototypeOf(Uint8Array.prototype);

function lengthOf(view) {
  const { fits, length } = windowOf(view);
  if (!fits) throw new TypeError('Cannot perform this operation on a detached or out-of-bounds ArrayBuffer');
  return length;
}

function position(given, fallback, length) {
  if (given === undefined) return fallback;
  const index = trunc(+given) || 0;
  return index < 0 ? max(length + index, 0) : min(index, length);
}

/** The view as an array's methods should see it: at its present length, with undefined for what goes missing. */
function atPresentLength(view, hasAll = true) {
  const length = lengthOf(view);
  const special = { __proto__: null, length, constructor: undefined };
  return new Proxy(
    {},
    { has: (_, key) => hasAll || key in view, get: (_, key) => (key in special ? special : view)[key] },
  );
}

/** Puts the view in place of the callback's last argument. */
function visitor(view, callback) {
  if (typeof callback !== 'function') return callback;
  return function (...args) {
    args[args.length - 1] = view;
    return apply(callback, this, args);
  };
}

function create(Class, length) {
  const made = new Class(length);
  apply(at, made, []); // which throws for anything but a usable typed array
  if (made.length < length) throw new TypeError('Derived TypedArray constructor created an array which was too small');
  return made;
}

function element(view, value) {
  const converted = new (classOf(view))(1);
  converted[0] = value;
  return converted[0];
}

const methods = {
  map(view, [callback, receiver]) {
    const length = lengthOf(view);
    if (typeof callback !== 'function') throw new TypeError(`${String(callback)} is not a function`);
    const result = create(speciesOf(view), length);
    for (let index = 0; index < length; index++) result[index] = apply(callback, receiver, [view[index], index, view]);
    return result;
  },
  filter(view, [callback, receiver]) {
    const kept = apply(Array.prototype.filter, atPresentLength(view), [visitor(view, callback), receiver]);
    return Object.assign(create(speciesOf(view), kept.length), kept);
  },
  slice(view, [from, to]) {
    const length = lengthOf(view);
    const start = position(from, 0, length);
    const end = position(to, length, length);
    const result = create(speciesOf(view), max(end - start, 0));
    const stop = end > start ? min(end, lengthOf(view)) : 0;
    for (let index = start; index < stop; index++) result[index - start] = view[index];
    return result;
  },
  subarray(view, [from, to]) {
    const { length, start: offset, followsEnd } = windowOf(view);
    const start = position(from, 0, length);
    const args = [view.buffer, offset + start * classOf(view).BYTES_PER_ELEMENT];
    if (!followsEnd || to !== undefined) args.push(max(position(to, length, length) - start, 0));
    return new (speciesOf(view))(...args);
  },
  fill(view, [value, from, to], fill) {
    const length = lengthOf(view);
    return apply(fill, view, [element(view, value), position(from, 0, length), position(to, length, length)]);
  },
  with(view, [given, value]) {
    const length = lengthOf(view);
    const relative = trunc(+given) || 0;
    const [index, converted] = [relative < 0 ? length + relative : relative, element(view, value)];
    if (!(index in view)) throw new RangeError('Invalid typed array index');
    const result = new (classOf(view))(length);
    for (let each = 0; each < length; each++) result[each] = each === index ? converted : view[each];
    return result;
  },
  sort(view, args) {
    return Object.assign(view, view.toSorted(...args));
  },
};

for (const name of 'every some find findIndex findLast findLastIndex forEach reduce reduceRight'.split(' ')) {
  const general = Array.prototype[name];
  methods[name] = (view, [callback, ...rest]) =>
    apply(general, atPresentLength(view), [visitor(view, callback), ...rest]);
}
for (const name of 'at includes indexOf lastIndexOf join toLocaleString'.split(' ')) {
  const general = Array.prototype[name];
  methods[name] = (view, args) => apply(general, atPresentLength(view, false), args);
}

exports.methods = methods;
