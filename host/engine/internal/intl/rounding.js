// Decimal rounding. A decimal is 0.digits × 10^point, with no zero at either end of its digits.

const MODES = 'ceil floor expand trunc halfCeil halfFloor halfExpand halfTrunc halfEven';

function trimmed(negative, digits, point) {
  let [start, end] = [0, digits.length];
  while (digits[start] === '0') start++;
  while (end > start && digits[end - 1] === '0') end--;
  return { negative, digits: digits.slice(start, end), point: start === end ? 1 : point - start };
}

/** Converts as ToIntlMathematicalValue does. NaN and infinities have `special` in place of digits. */
exports.toDecimal = (value) => {
  const number = typeof value === 'bigint' ? Math.sign(Number(value)) : +value;
  const negative = number < 0 || Object.is(number, -0);
  if (!Number.isFinite(number)) return { negative, special: Number.isNaN(number) ? 'nan' : 'infinity' };
  const isExact = typeof value === 'bigint' || (typeof value === 'string' && /^[-+]?\d+(\.\d*)?$/.test(value));
  const text = String(isExact ? value : number);
  const [mantissa, exponent = 0] = text.slice(text[0] === '-' || text[0] === '+' ? 1 : 0).split('e');
  const [integer, fraction = ''] = mantissa.split('.');
  return trimmed(negative, integer + fraction, integer.length + Number(exponent));
};

function roundsAway(mode, negative, isOdd, againstHalf) {
  if (mode.startsWith('half')) {
    if (againstHalf !== 0) return againstHalf > 0;
    mode = mode.slice(4).toLowerCase();
  }
  return { ceil: !negative, floor: negative, expand: true, trunc: false, even: isOdd }[mode];
}

function roundToPlaces(decimal, places, mode) {
  const { negative, digits, point } = decimal;
  const keep = point + places;
  if (keep >= digits.length || digits === '') return decimal;
  const kept = BigInt(digits.slice(0, Math.max(keep, 0)));
  const rest = keep < 0 ? '0' : digits.slice(keep);
  const away = roundsAway(mode, negative, kept % 2n === 1n, rest === '5' ? 0 : rest > '5' ? 1 : -1);
  const result = String(away ? kept + 1n : kept);
  return trimmed(negative, result, result.length - places);
}

/** Reads the options about digits. `min` and `max` are the default numbers of fraction digits. */
exports.readDigitOptions = (options, min, max, isCompact) => {
  const resolved = { minimumIntegerDigits: options.integer('minimumIntegerDigits', 1, 21, 1) };
  if (options.integer('roundingIncrement', 1, 5000, 1) !== 1) throw options.unsupported('roundingIncrement');
  let priority = options.choice('roundingPriority', 'auto morePrecision lessPrecision', 'auto');
  const leastFraction = options.integer('minimumFractionDigits', 0, 100);
  const mostFraction = options.integer('maximumFractionDigits', leastFraction ?? 0, 100);
  const leastSignificant = options.integer('minimumSignificantDigits', 1, 21);
  let mostSignificant = options.integer('maximumSignificantDigits', leastSignificant ?? 1, 21);
  if (
    isCompact &&
    priority === 'auto' &&
    (leastFraction ?? mostFraction ?? leastSignificant ?? mostSignificant) === undefined
  ) {
    [priority, min, max, mostSignificant] = ['morePrecision', 0, 0, 2];
  }
  const hasSignificant = (leastSignificant ?? mostSignificant) !== undefined;
  if (!hasSignificant || priority !== 'auto') {
    resolved.minimumFractionDigits = leastFraction ?? Math.min(min, mostFraction ?? min);
    resolved.maximumFractionDigits = mostFraction ?? Math.max(max, resolved.minimumFractionDigits);
  }
  if (hasSignificant || priority !== 'auto') {
    resolved.minimumSignificantDigits = leastSignificant ?? 1;
    resolved.maximumSignificantDigits = mostSignificant ?? 21;
  }
  const rounding = {
    roundingIncrement: 1,
    roundingMode: options.choice('roundingMode', MODES, 'halfExpand'),
    roundingPriority: priority,
    trailingZeroDisplay: options.choice('trailingZeroDisplay', 'auto stripIfInteger', 'auto'),
  };
  return [resolved, rounding];
};

/** Returns the rounded decimal, with the digits to show before and after the separator. */
exports.round = (decimal, resolved) => {
  const { maximumFractionDigits, maximumSignificantDigits } = resolved;
  let bySignificance = maximumSignificantDigits !== undefined;
  if (resolved.roundingPriority !== 'auto') {
    const isFiner = maximumSignificantDigits - decimal.point >= maximumFractionDigits;
    bySignificance = isFiner === (resolved.roundingPriority === 'morePrecision');
  }
  const places = bySignificance ? maximumSignificantDigits - decimal.point : maximumFractionDigits;
  const { digits, point } = roundToPlaces(decimal, places, resolved.roundingMode);
  const integer = point > 0 ? digits.slice(0, point).padEnd(point, '0') : '0';
  let fraction = point > 0 ? digits.slice(point) : '0'.repeat(-point) + digits;
  if (fraction || resolved.trailingZeroDisplay === 'auto') {
    fraction = fraction.padEnd(
      bySignificance ? resolved.minimumSignificantDigits - point : resolved.minimumFractionDigits,
      '0',
    );
  }
  return { digits, point, integer: integer.padStart(resolved.minimumIntegerDigits, '0'), fraction };
};
