// Intl.NumberFormat, and toLocaleString of numbers.
const { Options, cachingLatest, joinParts, publish, resolveLocale } = require('options.js');
const { UNITS, covers, symbolsOf } = require('number_locales.js');
const { readDigitOptions, round, toDecimal } = require('rounding.js');

const COMPACT_NAMES = {
  short: ['', 'K', 'M', 'B', 'T'],
  long: ['', ' thousand', ' million', ' billion', ' trillion'],
};

function readStyle(options) {
  const style = options.choice('style', 'decimal percent currency unit', 'decimal');
  if (style === 'currency') {
    const currency = options.string('currency');
    if (currency === undefined) throw new TypeError('Currency code is required with currency style.');
    if (!/^[a-z]{3}$/i.test(currency)) throw new RangeError(`Invalid currency code : ${currency}`);
    const currencyDisplay = options.choice('currencyDisplay', 'code symbol narrowSymbol name', 'symbol');
    if (currencyDisplay === 'name') throw options.unsupported('currencyDisplay "name"');
    const currencySign = options.choice('currencySign', 'standard accounting', 'standard');
    return { style, currency: currency.toUpperCase(), currencyDisplay, currencySign };
  }
  if (style !== 'unit') return { style };
  const unit = options.string('unit');
  if (unit === undefined) throw new TypeError('Unit is required with unit style.');
  if (!UNITS[unit]) throw options.unsupported(`the unit "${unit}"`);
  return { style, unit, unitDisplay: options.choice('unitDisplay', 'short narrow long', 'short') };
}

function readGrouping(options, fallback) {
  const given = options.get('useGrouping');
  if (given === true) return 'always';
  if (given !== undefined && !given) return false;
  return given === 'true' || given === 'false' ? fallback : options.choice('useGrouping', 'min2 auto always', fallback);
}

function signOf(display, negative, isZero) {
  if (display === 'never' || (isZero && (display === 'exceptZero' || display === 'negative'))) return '';
  if (negative) return '-';
  return display === 'always' || display === 'exceptZero' ? '+' : '';
}

function exponentFor(notation, point) {
  if (notation === 'standard') return 0;
  if (notation === 'scientific') return point - 1;
  const thousands = Math.floor((point - 1) / 3) * 3;
  return notation === 'engineering' ? thousands : Math.min(Math.max(thousands, 0), 12);
}

function pushSuffix(parts, type, text) {
  if (text[0] === ' ') parts.push({ type: 'literal', value: ' ' });
  if (text) parts.push({ type, value: text.trimStart() });
}

class NumberFormat {
  #resolved;
  #symbols;
  #pattern = '-#';
  #currency;
  #format;

  constructor(locales, given) {
    const { locale } = resolveLocale('NumberFormat', locales, covers);
    const options = new Options('Intl.NumberFormat', given);
    const style = readStyle(options);
    const notation = options.choice('notation', 'standard scientific engineering compact', 'standard');
    const isCompact = notation === 'compact';
    if (locale !== 'en' && locale !== 'en-US') {
      if (isCompact) throw options.unsupported(`compact notation in ${locale}`);
      if (style.unit) throw options.unsupported(`a unit in ${locale}`);
      if (style.currencySign === 'accounting') throw options.unsupported(`the accounting sign in ${locale}`);
    }
    this.#symbols = symbolsOf(locale);
    let fractionDigits = [0, 3];
    if (style.currency) {
      const digits = this.#useCurrency(style, locale);
      if (notation === 'standard') fractionDigits = [digits, digits];
    } else if (style.style === 'percent') {
      this.#pattern = this.#symbols.percent;
      fractionDigits = [0, 0];
    }
    const [digits, rounding] = readDigitOptions(options, ...fractionDigits, isCompact);
    this.#resolved = {
      locale,
      numberingSystem: 'latn',
      ...style,
      ...digits,
      useGrouping: readGrouping(options, isCompact ? 'min2' : 'auto'),
      notation,
      ...(isCompact && { compactDisplay: options.choice('compactDisplay', 'short long', 'short') }),
      signDisplay: options.choice('signDisplay', 'auto never always exceptZero negative', 'auto'),
      ...rounding,
    };
  }

  /** Returns the currency's number of fraction digits. */
  #useCurrency({ currency, currencyDisplay }, locale) {
    const [symbol, narrowSymbol, digits] = binding.currency(currency, locale);
    this.#currency = { code: currency, symbol, narrowSymbol }[currencyDisplay];
    this.#pattern = this.#symbols.currency;
    if (!/\p{S}$/u.test(this.#currency)) this.#pattern = this.#pattern.replace('¤#', '¤\xa0#');
    return digits;
  }

  #groupedParts(integer) {
    const { useGrouping } = this.#resolved;
    const { group, upperGroupSize, leastGroupedDigits } = this.#symbols;
    const least = { always: 4, min2: 5, auto: leastGroupedDigits }[useGrouping] ?? Infinity;
    if (integer.length < least) return [{ type: 'integer', value: integer }];
    const parts = [];
    let end = integer.length;
    for (let size = 3; end > size; end -= size, size = upperGroupSize) {
      parts.push({ type: 'integer', value: integer.slice(end - size, end) }, { type: 'group', value: group });
    }
    parts.push({ type: 'integer', value: integer.slice(0, end) });
    return parts.reverse();
  }

  /** Returns the parts of the digits and their exponent, and whether they show zero. */
  #magnitude(decimal) {
    if (decimal.special)
      return [[{ type: decimal.special, value: decimal.special === 'nan' ? 'NaN' : '∞' }], decimal.special === 'nan'];
    const { style, notation, compactDisplay } = this.#resolved;
    const point = decimal.point + (style === 'percent' && decimal.digits ? 2 : 0);
    const scaled = (by) =>
      round({ negative: decimal.negative, digits: decimal.digits, point: point - by }, this.#resolved);
    let exponent = exponentFor(notation, point);
    let rounded = scaled(exponent);
    // Rounding can carry into the next magnitude: 999,999 is 1M.
    const carried = exponentFor(notation, rounded.point + exponent);
    if (carried > exponent) rounded = scaled((exponent = carried));

    const parts = this.#groupedParts(rounded.integer);
    if (rounded.fraction)
      parts.push({ type: 'decimal', value: this.#symbols.decimal }, { type: 'fraction', value: rounded.fraction });
    if (notation === 'compact') {
      pushSuffix(parts, 'compact', COMPACT_NAMES[this.#currency ? 'short' : compactDisplay][exponent / 3]);
    } else if (notation !== 'standard') {
      parts.push({ type: 'exponentSeparator', value: 'E' });
      if (exponent < 0) parts.push({ type: 'exponentMinusSign', value: this.#symbols.minus });
      parts.push({ type: 'exponentInteger', value: `${Math.abs(exponent)}` });
    }
    return [parts, rounded.digits === ''];
  }

  #parts(value) {
    const { signDisplay, currencySign, unit, unitDisplay } = this.#resolved;
    const decimal = toDecimal(value);
    const [magnitude, isZero] = this.#magnitude(decimal);
    const sign = signOf(signDisplay, decimal.negative, isZero);
    const pattern = sign === '-' && currencySign === 'accounting' ? `(${this.#pattern.slice(1)})` : this.#pattern;
    const parts = [];
    for (const mark of pattern) {
      if (mark === '#') parts.push(...magnitude);
      else if (mark === '¤') parts.push({ type: 'currency', value: this.#currency });
      else if (mark !== '-') parts.push({ type: mark === '%' ? 'percentSign' : 'literal', value: mark });
      else if (sign === '-') parts.push({ type: 'minusSign', value: this.#symbols.minus });
      else if (sign) parts.push({ type: 'plusSign', value: sign });
    }
    if (unit) {
      const isOne = joinParts(magnitude) === '1';
      const [one, other, narrow] = UNITS[unit];
      const long = isOne || unit === 'percent' ? ` ${unit}` : ` ${unit}s`;
      pushSuffix(parts, 'unit', { short: isOne ? one : other, narrow, long }[unitDisplay]);
    }
    return parts;
  }

  resolvedOptions() {
    return { ...this.#resolved };
  }

  formatToParts(value) {
    return this.#parts(value);
  }

  get format() {
    return (this.#format ??= (value) => joinParts(this.#parts(value)));
  }
}

const formatOf = cachingLatest((locales, options) => new NumberFormat(locales, options).format);

exports.NumberFormat = publish(NumberFormat, covers, { callable: true });

exports.localizeNumber = function (locales, options) {
  return formatOf(locales, options)(Number.prototype.valueOf.call(this));
};

exports.localizeBigInt = function (locales, options) {
  return formatOf(locales, options)(BigInt.prototype.valueOf.call(this));
};
