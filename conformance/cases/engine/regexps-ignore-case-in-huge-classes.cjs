// The i flag on classes that hold nearly every character, with and without letters beside them.
const characters = [...'aAsSkK\u017f\u212a_5 \n\u2028éÉ-'];
const sources = String.raw`. \S \D \W [\W] [^\W] [\W_] [^\W_] [^\S\n] [\D5] [\Wk] [^\Wk] [^\W\d] [\W@-\[] (?i:\W) (?s:.) (?-s:.)`;

for (const source of sources.split(' ')) {
  for (const flags of ['', 'i', 'is', 'iu', 'iv']) {
    const pattern = new RegExp(`^${source}$`, flags);
    console.log(pattern, characters.map((character) => Number(pattern.test(character))).join(''));
  }
}
console.log(/A.B\S+C/i.exec('a-bxXc')[0], /(.)\1/i.test('aA'), /(\S)\1/.test('aA'));
