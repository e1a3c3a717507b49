// module.SourceMap: the mappings of a version 3 source map, sorted by generated position.
const { invalidArgType } = require('internal/errors');

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

// A digit has five bits, and a sixth that says "more". A number's lowest bit is its sign.
function numbersOf(segment) {
  const numbers = [];
  let [value, scale] = [0, 1];
  for (const character of segment) {
    const digit = DIGITS.indexOf(character);
    value += (digit & 31) * scale;
    scale *= 32;
    if (digit & 32) continue;
    numbers.push(value % 2 === 1 ? -(value - 1) / 2 : value / 2);
    [value, scale] = [0, 1];
  }
  return numbers;
}

function entriesOf({ sections, mappings = '', sources, names }, start = { line: 0, column: 0 }) {
  if (sections) return sections.flatMap(({ map, offset }) => entriesOf(map, offset));
  const sums = [0, 0, 0, 0, 0];
  return mappings.split(';').flatMap((segments, line) => {
    sums[0] = line === 0 ? start.column : 0;
    return (segments.match(/[^,]+/g) ?? []).map((segment) => {
      const steps = numbersOf(segment);
      steps.forEach((step, at) => (sums[at] += step));
      const [generatedColumn, source, originalLine, originalColumn, name] = sums.slice(0, steps.length);
      const [originalSource, generatedLine] = [sources[source], start.line + line];
      return { generatedLine, generatedColumn, originalSource, originalLine, originalColumn, name: names?.[name] };
    });
  });
}

const compare = (entry, line, column) => entry.generatedLine - line || entry.generatedColumn - column;

const copyOf = (payload) =>
  Object.fromEntries(Object.entries(payload).map(([key, value]) => [key, Array.isArray(value) ? [...value] : value]));

class SourceMap {
  #payload;
  #lineLengths;
  #entries;

  constructor(payload, { lineLengths } = {}) {
    if (typeof payload !== 'object' || payload === null) throw invalidArgType('payload', 'Object', payload);
    this.#payload = copyOf(payload);
    this.#lineLengths = lineLengths?.length > 0 ? [...lineLengths] : undefined;
  }

  get payload() {
    return copyOf(this.#payload);
  }

  get lineLengths() {
    return this.#lineLengths?.slice();
  }

  // Returns the last entry at or before a position. Offsets count from 0.
  findEntry(lineOffset, columnOffset) {
    this.#entries ??= entriesOf(this.#payload).sort((a, b) => compare(a, b.generatedLine, b.generatedColumn));
    let [low, high] = [0, this.#entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(this.#entries[middle], lineOffset, columnOffset) > 0) high = middle;
      else low = middle + 1;
    }
    return { ...this.#entries[low - 1] };
  }

  // Numbers count from 1, as in a stack.
  findOrigin(lineNumber, columnNumber) {
    const entry = this.findEntry(lineNumber - 1, columnNumber - 1);
    if (entry.originalSource === undefined) return {};
    return {
      name: entry.name,
      fileName: entry.originalSource,
      lineNumber: entry.originalLine + lineNumber - entry.generatedLine,
      columnNumber: entry.originalColumn + columnNumber - entry.generatedColumn,
    };
  }
}

module.exports = { SourceMap };
