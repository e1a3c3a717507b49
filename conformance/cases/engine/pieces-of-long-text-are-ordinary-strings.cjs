// A long piece of text beyond ASCII shares memory with the whole. It must act as a copy of it does.
let seed = 7;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const copyOf = (text, start, end) => Array.from({ length: end - start }, (_, i) => text[start + i]).join('');
const words = (count, choices) => Array.from({ length: count }, () => choices[random(choices.length)]).join('');
const plain = (count) => words(count, ['ab', 'c ', 'D\n', '1']);
const texts = [`é${plain(600)}`, `${plain(600)}é`, `${plain(300)}😀${plain(300)}`, words(700, ['😀', 'é', 'a ', '\ufeff', '\ud83d', '\ude00'])];

const from = (pattern, lastIndex) => Object.assign(pattern, { lastIndex });
const uses = [
  (s) => [s.length, s[0], s[s.length], s.at(-1), s.charAt(3), s.charCodeAt(0), s.codePointAt(1), s === '', s !== 'a'],
  (s) => [s.indexOf('a', 9), s.lastIndexOf('a'), s.includes('é'), s.startsWith('a'), s.endsWith('b')],
  (s) => [/^./u.exec(s), /.$/su.exec(s), /(?<!.)./s.exec(s), from(/a./dgu, 90).exec(s)?.indices, s.search(/[^\0-~]/u)].map((m) => [m, m?.index]),
  (s) => [s.match(/./gsu), s.replace(/\P{L}/gu, '$&-'), s.split(/ /u), RegExp.rightContext],
  (s) => [s.slice(-300, -2), s.substring(290, 1), s.substr(-280, 270), s.slice(-Infinity, Infinity), s.substr(1, Infinity), s.slice(9, 2)],
  (s, copy) => [s === copy, copy === s, new Set([copy]).has(s), { [copy]: 1 }[s], s < copy],
  (s) => [s + s, `<${s}>`, s.toUpperCase(), s.trim(), Buffer.from(s).toString('hex'), structuredClone(s)],
  (s, copy) => [s.split('\n', 1), s.split(' '), s.split(''), s.split('absent')[0] === copy],
  (s) => s,
];

const hash = require('node:crypto').createHash('sha256');
let differences = 0;
for (const text of texts) {
  for (let round = 0; round < 25; round++) {
    const [start, end, skip] = [random(3) && random(400), text.length - (random(3) && random(400)), random(40)];
    const copy = copyOf(text, start + skip, end);
    for (const use of uses) {
      /^/u.test(text); // the matcher remembers the whole
      const result = JSON.stringify(use(text.slice(start, end).substring(skip), copy));
      if (result !== JSON.stringify(use(copy, copy))) differences++;
      hash.update(result);
    }
  }
}
console.log(differences, hash.digest('hex'));
