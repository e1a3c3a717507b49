// URLSearchParams.
const { invalidThis, missingArgs, nodeError } = require('internal/errors');
const { validateFunction } = require('internal/validators');
const { exposeIterable, exposeIterator } = require('../internal/web_iterable.js');

const kInspect = Symbol.for('nodejs.util.inspect.custom');
const toText = (value) => binding.wellFormed(`${value}`);
const isObject = (value) => Object(value) === value;
const parseSearch = (search) => binding.parseForm(search.startsWith('?') ? search.slice(1) : search);

function pairsFrom(init) {
  if (!isObject(init)) return init === undefined || init === null ? [] : parseSearch(`${init}`);
  if (init[Symbol.iterator] == null) {
    const keys = Reflect.ownKeys(init).filter((key) => Object.prototype.propertyIsEnumerable.call(init, key));
    return [...new Map(keys.map((key) => [toText(key), toText(init[key])]))];
  }
  if (typeof init[Symbol.iterator] !== 'function') {
    throw nodeError(TypeError, 'ERR_ARG_NOT_ITERABLE', 'Query pairs must be iterable');
  }
  return Array.from(init, (item) => {
    const pair = isObject(item) && typeof item[Symbol.iterator] === 'function' ? Array.from(item, toText) : [];
    if (pair.length === 2) return pair;
    throw nodeError(TypeError, 'ERR_INVALID_TUPLE', 'Each query pair must be an iterable [name, value] tuple');
  });
}

function showList(label, items, options) {
  if (items.length === 0) return `${label} {}`;
  const fits = items.join(', ').length <= options.breakLength && !items.some((item) => item.includes('\n'));
  return fits ? `${label} { ${items.join(', ')} }` : `${label} {\n  ${items.join(',\n  ')} }`;
}

let stateOf;

class URLSearchParams {
  #state;

  static {
    stateOf = (params) => {
      if (!isObject(params) || !(#state in params)) throw invalidThis('URLSearchParams');
      return params.#state;
    };
  }

  constructor(init = undefined) {
    this.#state = { pairs: pairsFrom(init), changed: false };
  }

  get size() {
    return stateOf(this).pairs.length;
  }

  append(name, value) {
    const { pairs } = stateOf(this);
    if (arguments.length < 2) throw missingArgs('name', 'value');
    pairs.push([toText(name), toText(value)]);
    update(this, pairs);
  }

  delete(name, value = undefined) {
    const matches = matcher(this, arguments, value);
    const kept = this.#state.pairs.filter((pair) => !matches(pair));
    update(this, kept);
  }

  get(_name) {
    const matches = matcher(this, arguments);
    return this.#state.pairs.find(matches)?.[1] ?? null;
  }

  getAll(_name) {
    const matches = matcher(this, arguments);
    return this.#state.pairs.filter(matches).map((pair) => pair[1]);
  }

  has(name, value = undefined) {
    const matches = matcher(this, arguments, value);
    return this.#state.pairs.some(matches);
  }

  set(name, value) {
    const state = stateOf(this);
    if (arguments.length < 2) throw missingArgs('name', 'value');
    const given = [toText(name), toText(value)];
    const first = state.pairs.findIndex((pair) => pair[0] === given[0]);
    const pairs = state.pairs.filter((pair) => pair[0] !== given[0]);
    pairs.splice(first < 0 ? pairs.length : first, 0, given);
    update(this, pairs);
  }

  sort() {
    const sorted = stateOf(this).pairs.sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
    update(this, sorted);
  }

  entries() {
    return new ParamsIterator(stateOf(this), (pair) => [...pair]);
  }

  forEach(callback, thisArg = undefined) {
    const state = stateOf(this);
    validateFunction(callback, 'callback');
    for (let at = 0; at < state.pairs.length; at++)
      callback.call(thisArg, state.pairs[at][1], state.pairs[at][0], this);
  }

  keys() {
    return new ParamsIterator(stateOf(this), (pair) => pair[0]);
  }

  values() {
    return new ParamsIterator(stateOf(this), (pair) => pair[1]);
  }

  toString() {
    return binding.serializeForm(stateOf(this).pairs);
  }

  [kInspect](depth, options, inspect) {
    const { pairs } = stateOf(this);
    if (depth < 0) return options.stylize('[Object]', 'special');
    const items = pairs.map(([name, value]) => `${inspect(name, options)} => ${inspect(value, options)}`);
    return showList(this.constructor.name, items, options);
  }
}
exposeIterable(URLSearchParams);

function matcher(params, args, value) {
  stateOf(params);
  if (args.length === 0) throw missingArgs('name');
  const name = toText(args[0]);
  const wanted = value === undefined ? undefined : toText(value);
  return (pair) => pair[0] === name && (wanted === undefined || pair[1] === wanted);
}

function update(params, pairs) {
  const state = stateOf(params);
  state.pairs = pairs;
  state.changed = true;
}

class ParamsIterator {
  #state;
  #select;
  #at = 0;

  constructor(state, select) {
    this.#state = state;
    this.#select = select;
  }

  next() {
    if (!isObject(this) || !(#state in this)) throw invalidThis('URLSearchParamsIterator');
    const pair = this.#state.pairs[this.#at];
    if (pair === undefined) return { value: undefined, done: true };
    this.#at++;
    return { value: this.#select(pair), done: false };
  }

  [kInspect](depth, options, inspect) {
    if (depth < 0) return options.stylize('[Object]', 'special');
    const items = this.#state.pairs.slice(this.#at).map((pair) => inspect(this.#select(pair), options));
    return showList(this[Symbol.toStringTag], items, options);
  }
}
exposeIterator(ParamsIterator, 'URLSearchParams');

/** Makes a URL's searchParams, with the means to keep the two in step. */
function linkTo(search) {
  const params = new URLSearchParams(search);
  const state = stateOf(params);
  return {
    params,
    reload: (text) => Object.assign(state, { pairs: parseSearch(text), changed: false }),
    takeChange() {
      if (!state.changed) return undefined;
      state.changed = false;
      return binding.serializeForm(state.pairs);
    },
  };
}

module.exports = { URLSearchParams, linkTo };
