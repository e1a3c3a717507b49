// Intl.Locale: the parts of a language tag.
const { Options, canonicalTag, localeTags, splitTag } = require('options.js');

const KEYWORDS = { calendar: 'ca', collation: 'co', hourCycle: 'hc', caseFirst: 'kf', numberingSystem: 'nu' };
const join = (...subtags) => subtags.filter(Boolean).join('-');

function partsOf(tag) {
  const { base, keywords } = splitTag(tag);
  const [language, ...rest] = base.split('-');
  const script = rest[0]?.length === 4 && rest[0] > '9999' ? rest.shift() : undefined;
  const region = rest[0]?.length <= 3 ? rest.shift() : undefined;
  return { language, script, region, variants: join(...rest), base, keywords };
}

class Locale {
  #parts;

  constructor(tag, given = undefined) {
    if (typeof tag !== 'string' && Object(tag) !== tag) {
      throw new TypeError("First argument to Intl.Locale constructor can't be empty or missing");
    }
    const options = new Options('Intl.Locale', given);
    const parts = partsOf(canonicalTag(`${tag}`));
    const subtags = ['language', 'script', 'region'].map((name) => options.string(name) ?? parts[name]);
    const { keywords } = parts;
    for (const [name, key] of Object.entries(KEYWORDS)) keywords[key] = options.string(name) ?? keywords[key];
    const numeric = options.boolean('numeric');
    if (numeric !== undefined) keywords.kn = numeric ? '' : 'false';
    const keys = Object.keys(keywords).filter((key) => keywords[key] !== undefined);
    const extension = keys.sort().map((key) => join(key, keywords[key]));
    const canonical = canonicalTag(join(...subtags, parts.variants, keys.length && 'u', ...extension));
    localeTags.set(this, canonical);
    this.#parts = partsOf(canonical);
  }

  get language() {
    return this.#parts.language;
  }

  get script() {
    return this.#parts.script;
  }

  get region() {
    return this.#parts.region;
  }

  get baseName() {
    return this.#parts.base;
  }

  get numeric() {
    return ['', 'true'].includes(this.#parts.keywords.kn);
  }

  #withSubtags(subtags) {
    return new Locale(join(...subtags, this.#parts.variants) + this.toString().slice(this.baseName.length));
  }

  maximize() {
    return this.#withSubtags(binding.likelyTag(this.baseName));
  }

  minimize() {
    const [language, script, region] = binding.likelyTag(this.baseName);
    const full = join(language, script, region);
    const shorter = [[language], [language, region], [language, script]];
    return this.#withSubtags(shorter.find((tag) => join(...binding.likelyTag(join(...tag))) === full) ?? [full]);
  }

  toString() {
    return localeTags.get(this);
  }

  static {
    for (const [name, key] of Object.entries(KEYWORDS)) {
      Object.defineProperty(this.prototype, name, {
        get() {
          return this.#parts.keywords[key];
        },
        configurable: true,
      });
    }
    Object.defineProperty(this.prototype, Symbol.toStringTag, { value: 'Intl.Locale', configurable: true });
  }
}

exports.Locale = Locale;
