// Glob patterns: *, ?, **, [classes], {braces} and the groups ?() *() +() @() !().

const { outOfRange } = require('internal/errors');

const GLOBSTAR = Symbol('**');
const MAX_PATTERN_LENGTH = 64 * 1024;
const MAX_ALTERNATIVES = 100_000;

const POSIX_CLASSES = {
  __proto__: null,
  alnum: '\\p{L}\\p{Nl}\\p{Nd}',
  alpha: '\\p{L}\\p{Nl}',
  ascii: '\\x00-\\x7f',
  blank: '\\p{Zs}\\t',
  cntrl: '\\p{Cc}',
  digit: '\\p{Nd}',
  graph: '\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}',
  lower: '\\p{Ll}',
  print: '\\P{C}',
  punct: '\\p{P}',
  space: '\\p{Z}\\t\\r\\n\\v\\f',
  upper: '\\p{Lu}',
  word: '\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}',
  xdigit: 'A-Fa-f0-9',
};

// Splits the group that opens at `start` into its alternatives. Returns nothing if it never closes.
function splitGroup(text, start, [open, divider, close]) {
  const choices = [];
  for (let at = start, from = start + 1, depth = 0; at < text.length; at++) {
    if (text[at] === open) depth++;
    if (depth === 1 && (text[at] === divider || text[at] === close)) {
      choices.push(text.slice(from, at));
      from = at + 1;
    }
    if (text[at] === close && --depth === 0) return { choices, end: from };
  }
}

function checkAlternatives(count) {
  if (count > MAX_ALTERNATIVES) throw outOfRange('pattern', `<= ${MAX_ALTERNATIVES} alternatives`, count);
}

// Expands "1..3", "a..c" or "00..10..5".
function sequence(text) {
  const match = /^(-?\d+)\.\.(-?\d+)(?:\.\.-?(\d+))?$/.exec(text) ?? /^([a-z])\.\.([a-z])(?:\.\.-?(\d+))?$/i.exec(text);
  if (!match) return undefined;
  const bounds = match.slice(1, 3);
  const letters = Number.isNaN(Number(bounds[0]));
  const [first, last] = bounds.map((bound) => (letters ? bound.charCodeAt(0) : Number(bound)));
  const width = bounds.some((bound) => /^-?0\d/.test(bound)) ? Math.max(bounds[0].length, bounds[1].length) : 0;
  const step = (Number(match[3]) || 1) * (last < first ? -1 : 1);
  const length = Math.floor((last - first) / step) + 1;
  checkAlternatives(length);
  return Array.from({ length }, (_, index) => first + index * step).map((value) =>
    letters ? String.fromCharCode(value) : String(value).padStart(width, '0'),
  );
}

function expandBraces(pattern) {
  for (let start = pattern.indexOf('{'); start >= 0; start = pattern.indexOf('{', start + 1)) {
    const group = splitGroup(pattern, start, '{,}');
    const choices = group && (group.choices.length > 1 ? group.choices : sequence(group.choices[0]));
    if (!choices) continue;
    const middles = choices.flatMap(expandBraces);
    const endings = expandBraces(pattern.slice(group.end));
    checkAlternatives(middles.length * endings.length);
    return middles.flatMap((middle) => endings.map((ending) => pattern.slice(0, start) + middle + ending));
  }
  return [pattern];
}

function translateClass(negated, members) {
  const escape = (character) => character.replace(/[[\]^-]/, '\\$&');
  const source = members.replace(/\[:(\w+):\]|(.)-(.)|./gsu, (member, name, low, high) => {
    if (name) return POSIX_CLASSES[name] ?? '';
    if (!low) return escape(member);
    return low <= high ? `${escape(low)}-${escape(high)}` : '';
  });
  return `[${negated ? '^' : ''}${source}]`;
}

// Turns part of one segment into a regular expression. Wildcards do not match a leading dot.
function translate(text, leading, following = '') {
  let source = '';
  for (let at = 0; at < text.length;) {
    const noDot = leading && at === 0 ? '(?!\\.)' : '';
    const character = text[at];
    const group = text[at + 1] === '(' && '?*+@!'.includes(character) && splitGroup(text, at + 1, '(|)');
    const set = character === '[' && /^\[([!^]?)(\]?(?:\[:\w+:\]|[^\]])*)\]/s.exec(text.slice(at));
    if (group) {
      const rest = translate(text.slice(group.end), false, following);
      const choices = group.choices.map((choice) => translate(choice, noDot !== '', rest + following)).join('|');
      if (character === '!') return `${source}(?!(?:${choices})${rest}${following}$)${noDot}.*?${rest}`;
      return `${source}(?:${choices})${character === '@' ? '' : character}${rest}`;
    }
    if (set && set[2]) {
      source += (set[2] === '.' ? '' : noDot) + translateClass(set[1], set[2]);
      at += set[0].length;
      continue;
    }
    if (character === '*') source += text[at - 1] === '*' ? '' : `${noDot}.*?`;
    else if (character === '?') source += `${noDot}.`;
    else source += character.replace(/[$()+.[\]^{|}]/, '\\$&');
    at++;
  }
  return source;
}

function compileSegment(text) {
  if (text === '**') return GLOBSTAR;
  if (!/[*?[]|[+@!]\(/.test(text)) return text;
  return new RegExp(`^(?!\\.{0,2}$)${translate(text, true)}$`, 'su');
}

// Drops "." and "name/.." inside a list of segments.
function simplify(segments) {
  const kept = [];
  segments.forEach((segment, index) => {
    const previous = kept.at(-1);
    if (segment === '.' && index > 0 && index < segments.length - 1) return;
    if (segment === '**' && previous === '**') return;
    if (segment === '..' && previous && !['.', '..', '**'].includes(previous)) kept.pop();
    else kept.push(segment);
  });
  return kept.length > 0 ? kept : ['.'];
}

// Returns the pattern's alternatives. Each is a list of segments: a name, a RegExp or GLOBSTAR.
function compileGlob(pattern) {
  if (pattern.length > MAX_PATTERN_LENGTH) throw new TypeError('pattern is too long');
  return expandBraces(pattern.replaceAll('\\', '/')).map((choice) => simplify(choice.split(/\/+/)).map(compileSegment));
}

function matchesSegment(segment, name) {
  if (segment === GLOBSTAR) return !name.startsWith('.');
  return typeof segment === 'string' ? segment === name : segment.test(name);
}

function matchesSegments(segments, names) {
  // Follows every position in the pattern at once, so that many ** cost no backtracking.
  const last = segments.length - 1;
  let positions = new Set([0]);
  for (const [index, name] of names.entries()) {
    if (name === '' && index === names.length - 1 && positions.has(segments.length)) return true;
    const next = new Set();
    for (const at of positions) {
      if (segments[at] === GLOBSTAR && at < last) positions.add(at + 1);
      if (at > last || !matchesSegment(segments[at], name)) continue;
      next.add(at + 1);
      if (segments[at] === GLOBSTAR) next.add(at);
    }
    positions = next;
  }
  return positions.has(segments.length);
}

function globMatcher(pattern) {
  const alternatives = compileGlob(pattern);
  return (path) => {
    const names = simplify(path.split(/\/+/));
    return alternatives.some((segments) => matchesSegments(segments, names));
  };
}

const matchesGlob = (path, pattern) => globMatcher(pattern)(path);

module.exports = { GLOBSTAR, compileGlob, globMatcher, matchesGlob, matchesSegment };
