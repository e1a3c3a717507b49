// Intl.Segmenter, by Unicode's default rules, which are the same in every locale.
const { Options, publish, resolveLocale } = require('options.js');

const covers = () => true;

class Segments {
  #input;
  #ends;
  #isWords;

  constructor(input, granularity) {
    this.#input = input;
    this.#ends = binding.segmentEnds(input, granularity);
    this.#isWords = granularity === 'word';
  }

  #at(position) {
    const index = position === 0 ? 0 : this.#ends[position - 1];
    const data = { segment: this.#input.slice(index, this.#ends[position]), index, input: this.#input };
    if (this.#isWords) data.isWordLike = /[\p{L}\p{N}]/u.test(data.segment);
    return data;
  }

  containing(index) {
    index = Math.trunc(index) || 0;
    if (index < 0 || index >= this.#input.length) return undefined;
    let [low, high] = [0, this.#ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#ends[middle] > index) high = middle;
      else low = middle + 1;
    }
    return this.#at(low);
  }

  *[Symbol.iterator]() {
    for (let position = 0; position < this.#ends.length; position++) yield this.#at(position);
  }
}

class Segmenter {
  #resolved;

  constructor(locales, given) {
    const { locale } = resolveLocale('Segmenter', locales, covers);
    const granularity = new Options('Intl.Segmenter', given).choice(
      'granularity',
      'grapheme word sentence',
      'grapheme',
    );
    this.#resolved = { locale, granularity };
  }

  resolvedOptions() {
    return { ...this.#resolved };
  }

  segment(text) {
    return new Segments(`${text}`, this.#resolved.granularity);
  }
}

exports.Segmenter = publish(Segmenter, covers);
