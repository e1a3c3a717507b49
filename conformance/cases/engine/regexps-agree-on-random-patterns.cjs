let seed = Number(process.argv[2] ?? 1);
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (choices) => choices[random(choices.length)];
const atoms = String.raw`a b c A é 🎉 . \d \w \s \W \S \b \B ^ $ \1 \2 \n \cJ \x61 \u0062 \uD83C \0 \- - ] { [ab] [^a] [a-c\d] [^\s] [\w-] [] [^] [\uD800-\uDBFF] [é-🎉] \k<n>`.split(' ');
const groups = ['(', '(', '(?:', '(?=', '(?!', '(?<=', '(?<!', '(?<n>'];
const quantifiers = ['', '', '', '', '*', '+', '?', '*?', '+?', '{2}', '{0,2}', '{1,}?'];
const repeat = (count, make) => Array.from({ length: count }, make).join('');
function pattern(depth) {
  const term = () => (depth && !random(3) ? `${pick(groups)}${pattern(depth - 1)})` : pick(atoms)) + pick(quantifiers);
  return repeat(1 + random(3), term) + (random(5) ? '' : `|${term()}`);
}
for (let i = 0; i < Number(process.argv[3] ?? 250); i++) {
  const source = pattern(2), flags = repeat(4, (_, at) => (random(3) ? '' : pick([['g', 'y', 'gy'], ['i'], ['m', 's'], ['u', 'v']][at])));
  const text = repeat(random(8), () => pick([...'aabbcAÉé1 -\n\r🎉']));
  let outcome;
  try {
    const regexp = new RegExp(source, flags);
    outcome = [regexp.exec(text), regexp.lastIndex, text.replace(regexp, '<$1>'), text.split(regexp), text.search(regexp)];
  } catch (error) {
    outcome = error.name;
  }
  console.log(JSON.stringify([source, flags, text, outcome]));
}
