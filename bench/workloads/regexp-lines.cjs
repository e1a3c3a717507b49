// An exec loop over a long text, with a few replacements in each line.
const text = `<a> & "b" ${'x'.repeat(300)}\n`.repeat(Number(process.argv[2]));
let length = 0;
for (const [line] of text.matchAll(/.+/g)) {
  length += [/&/g, /</g, />/g, /"/g, /'/g].reduce((escaped, pattern) => escaped.replace(pattern, '&#;'), line).length;
}
process.exitCode = length > text.length ? 0 : 1;
