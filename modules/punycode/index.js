// The binding converts only domain names. Punycode copies ASCII as it is, so any
// other text passes for one label with a letter standing in for each ASCII character.
const PREFIX = 'xn--';
const NON_ASCII = /[^\0-\x7f]/g;

function encode(text) {
  const ascii = text.replace(NON_ASCII, '');
  const head = ascii === '' ? '' : `${ascii}-`;
  if (ascii === text) return head;
  return head + binding.toASCII(text.replace(/[\0-\x7f]/g, 'a')).slice(PREFIX.length + head.length);
}

function decode(text) {
  const count = Math.max(text.lastIndexOf('-'), 0);
  const [ascii, insertions] = [text.slice(0, count), text.slice(count === 0 ? 0 : count + 1)];
  if (ascii.match(NON_ASCII)) throw new RangeError('Illegal input >= 0x80 (not a basic code point)');
  if (!/^[a-z\d]*$/i.test(insertions)) throw new RangeError('Invalid input');
  if (insertions === '') return ascii;
  let at = 0;
  const label = PREFIX + 'a'.repeat(count) + text.slice(count);
  return binding.toUnicode(label).replace(/a/g, () => ascii[at++]);
}

// Converts each label of a domain name, or of the one in an e-mail address.
const byLabel = (convert) => (name) => {
  const start = name.indexOf('@') + 1;
  return (
    name.slice(0, start) +
    name
      .slice(start)
      .split(/[.\u3002\uff0e\uff61]/)
      .map(convert)
      .join('.')
  );
};

module.exports = {
  ucs2: {
    decode: (text) => Array.from(text, (character) => character.codePointAt(0)),
    encode: (codePoints) => String.fromCodePoint(...codePoints),
  },
  decode,
  encode,
  toASCII: byLabel((label) => (label.match(NON_ASCII) ? PREFIX + encode(label) : label)),
  toUnicode: byLabel((label) => (label.startsWith(PREFIX) ? decode(label.slice(PREFIX.length).toLowerCase()) : label)),
};
