// What every service shares: reading options, choosing a locale, and the shape of a class.
const DEFAULT_LOCALE = 'en-US';

/** The tags of Intl.Locale objects. */
const localeTags = new WeakMap();

function canonicalTag(text) {
  const [language] = text.split('-');
  const isWellFormed = language.length > 1 && language.length !== 4 && !text.includes('_');
  // No language has five to eight letters, but the grammar allows them.
  if (/^[a-z]{5,8}$/i.test(text)) return text.toLowerCase();
  const tag = isWellFormed ? binding.parseTag(text) : undefined;
  if (tag === undefined) throw new RangeError('Incorrect locale information provided');
  return tag;
}

function canonicalLocales(locales) {
  if (locales === undefined) return [];
  if (locales === null) throw new TypeError('Cannot convert undefined or null to object');
  const list = typeof locales === 'string' || localeTags.has(locales) ? [locales] : Array.from(locales);
  const tags = list.map((item) => {
    if (typeof item !== 'string' && Object(item) !== item)
      throw new TypeError('Language ID should be string or object.');
    return localeTags.get(item) ?? canonicalTag(`${item}`);
  });
  return [...new Set(tags)];
}

/** Splits a tag into what precedes its extensions, and its -u- keywords. */
function splitTag(tag) {
  const subtags = tag.split('-');
  const base = [];
  const keywords = { __proto__: null };
  let extension, key;
  for (const subtag of subtags) {
    if (subtag.length === 1 && extension !== 'x') extension = subtag;
    else if (!extension) base.push(subtag);
    else if (extension !== 'u') continue;
    else if (subtag.length === 2) keywords[(key = subtag)] = '';
    else if (key) keywords[key] += keywords[key] ? `-${subtag}` : subtag;
  }
  return { base: base.join('-'), keywords };
}

/** Drops subtags from the end until `covers` accepts the rest. */
function lookUp(base, covers) {
  while (base && !covers(base)) base = base.slice(0, Math.max(base.lastIndexOf('-'), 0));
  return base;
}

const warned = new Set();

function warnOfFallback(service, wanted, used) {
  // These services differ by language alone.
  const isAlike = /Collator|PluralRules|Segmenter/.test(service)
    ? wanted.split('-')[0] === used.split('-')[0]
    : wanted === used;
  if (isAlike || (wanted === DEFAULT_LOCALE && used === 'en') || warned.has(`${service} ${wanted}`)) return;
  warned.add(`${service} ${wanted}`);
  binding.warn(`minijs has no Intl.${service} data for ${wanted}, and uses ${used} instead`);
}

/** Picks the first covered locale, or else the default one, as the specification says. */
function resolveLocale(service, locales, covers) {
  const wanted = locales === 'default' ? [] : canonicalLocales(locales).map(splitTag); // a common way to ask for it
  const found = wanted.find(({ base }) => lookUp(base, covers));
  const locale = found ? lookUp(found.base, covers) : DEFAULT_LOCALE;
  if (wanted.length > 0) warnOfFallback(service, wanted[0].base, locale);
  return { locale, keywords: found?.keywords ?? {} };
}

class Options {
  #service;
  #given;

  constructor(service, given = {}) {
    if (given === null) throw new TypeError(`${service} called on null or undefined`);
    this.#service = service;
    this.#given = given;
  }

  get(name) {
    return this.#given[name];
  }

  string(name) {
    const value = this.#given[name];
    return value === undefined ? value : `${value}`;
  }

  boolean(name) {
    const value = this.#given[name];
    return value === undefined ? value : Boolean(value);
  }

  /** `allowed` holds the values, with spaces between. */
  choice(name, allowed, fallback) {
    const value = this.string(name);
    if (value === undefined) return fallback;
    if (allowed.split(' ').includes(value)) return value;
    throw new RangeError(`Value ${value} out of range for ${this.#service} options property ${name}`);
  }

  integer(name, min, max, fallback) {
    const given = this.#given[name];
    if (given === undefined) return fallback;
    const value = +given;
    if (value >= min && value <= max) return Math.floor(value);
    throw new RangeError(`${name} value is out of range.`);
  }

  /** Makes the error for what the specification allows and minijs has no data for. */
  unsupported(what) {
    return new RangeError(`${this.#service}: ${what} is not supported by minijs`);
  }
}

/** Gives a class its tag and supportedLocalesOf. The three oldest can be called without `new`. */
function publish(Class, covers, { callable = false } = {}) {
  let Service = Class;
  if (callable) {
    Service = function (...args) {
      return Reflect.construct(Class, args, new.target ?? Class);
    };
    Object.defineProperty(Service, 'name', { value: Class.name });
    Object.defineProperty(Service, 'prototype', { value: Class.prototype, writable: false });
    Class.prototype.constructor = Service;
  }
  const supportedLocalesOf = (locales) => canonicalLocales(locales).filter((tag) => lookUp(splitTag(tag).base, covers));
  Object.defineProperty(Service, 'length', { value: 0 });
  Object.defineProperty(Service, 'supportedLocalesOf', {
    value: supportedLocalesOf,
    writable: true,
    configurable: true,
  });
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: `Intl.${Class.name}`, configurable: true });
  return Service;
}

/** Keeps what `make` made for the latest locale and options, since toLocaleString and its kin run in loops. */
function cachingLatest(make) {
  let latestKey, latest;
  return (locales, options, salt) => {
    const isPlain = options === undefined || (options !== null && Object.getPrototypeOf(options) === Object.prototype);
    if (!isPlain || (locales !== undefined && typeof locales !== 'string')) return make(locales, options);
    let key = `${typeof locales} ${locales} ${salt}`;
    for (const name in options) key += ` ${name} ${typeof options[name]} ${String(options[name])}`;
    if (key !== latestKey) {
      latest = make(locales, options);
      latestKey = key;
    }
    return latest;
  };
}

const withoutUndefined = (object) => Object.fromEntries(Object.entries(object).filter(([, v]) => v !== undefined));

const joinParts = (parts) => parts.reduce((text, part) => text + part.value, '');

Object.assign(exports, {
  Options,
  cachingLatest,
  canonicalLocales,
  canonicalTag,
  joinParts,
  localeTags,
  publish,
  resolveLocale,
  splitTag,
  withoutUndefined,
});
