const show = (...values) => console.log(JSON.stringify(values, (_, value) => (value instanceof RegExp ? String(value) : value)));
show(/[\uD800-\uDBFF][\uDC00-\uDFFF]/.test('🎉'), /[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/.test('a🎉'), /🎉|🎊/.exec('🎊'), /^.$/u.test('🎉'), /^[\x80-\uFFFF]{2}$/.test('🎉'));
show('🎉a🎉'.split(/(?:)/u), '🎉a🎉'.split(/(?:)/).length, [...'x🎉y🎉'.matchAll(/\p{Emoji_Presentation}/gu)].map((m) => m.index), /\uD83C/u.test('🎉'), /\p{Cs}/u.test('\uD83C'));
show(/\p{Script=Greek}+/u.exec('aβγ'), /\p{scx=Han}/u.test('漢'), /^\p{ID_Start}\p{ID_Continue}*$/u.test('é1'), /\P{L}/u.exec('a1'), /\p{Default_Ignorable_Code_Point}/u.test('\u200d'), /\p{Lu}/iu.test('a'));

const long = 'ab'.repeat(200000);
const line = long.slice(0, 4000);
show(/^(?:a|b)*$/.test(long), /^(a|b)+?$/.exec(long)[1], line.replace(/a/g, '').length);
let tokens = 0;
for (let rest = line, found; (found = /^a|^b/.exec(rest)); rest = rest.slice(found[0].length)) tokens++;
for (const word = /ab/y, other = /c/y; !((other.lastIndex = word.lastIndex), other.test(line)) && word.test(line); ) tokens++;
show(tokens);

const dated = /(?<year>\d{4})-(?<month>\d\d)?/d.exec('in 2024-');
show(Object.keys(dated), dated.indices, dated.indices.groups, dated.groups, /a/dgimsvy.flags, /a/v.unicode, /a/v.unicodeSets, new RegExp(/a/d, 'v'), new RegExp('/\n'));
show(/[\p{L}--[a-z]]/v.exec('abC'), /[[a-z]&&[^aeiou]]+/v.exec('aebc'), /[\q{ab|abc|d}x]/v.exec('abcd'), /[^[a-c][x-z]]/v.exec('axm'), /(?<=[\w--\d])\d/v.exec('12a3'));
show(['👨‍👩‍👧', '🇫🇷', '👍🏽', '1️⃣', '❤️', '❤', '1', 'a'].map((text) => /^\p{RGI_Emoji}$/v.test(text)));
show(/(?<a>x)|(?<a>y)/.exec('y').groups, /(?i:a)b/.test('Ab'), /(?i:a)b/.test('AB'), /(?<q>['"]).*?\k<q>/.exec(`"a'b"`)[0], /(z)((a+)?(b+)?(c))*/.exec('zaacbbbcac'), /(?<=(\d+)(\d+))$/.exec('1053'));

/(b)(c)?(d)/.test('abde');
show(RegExp.$1, RegExp.$2, RegExp.$9, RegExp.lastMatch, RegExp.lastParen, RegExp["$`"], RegExp.rightContext, RegExp.input);
show('a1b2'.replace(/(\d)/g, () => RegExp.$1 * 2), 'john smith'.replace(/(?<first>\w+) (\w+)/, "$2, $<first> $$ $& $3 $<none>"), 'a, b,c'.split(/\s*(,)\s*/, 4), RegExp.escape('a.b'));

class Loud extends RegExp { exec(text) { show('exec'); return super.exec(text); } }
show('aa'.replace(new Loud('a', 'g'), 'b'), eval('/[\\uD800-\\uDBFF][\\uDC00-\\uDFFF]/g').test('🎉'), 'a.b'.search('\\.'));
for (const [source, flags] of [['('], [')'], ['[a'], ['*'], ['a{2,1}'], ['[z-a]'], ['\\'], ['(?<a>.)(?<a>.)'], ['(?<1>.)'], ['(?x)'], ['\\k<a>(?<b>)'], ['\\p{Nope}', 'u'], ['\\-', 'u'], ['{', 'u'], ['\\u{110000}', 'u'], ['[\\d-a]', 'u'], ['[^\\q{ab}]', 'v'], ['[a&&b--c]', 'v'], ['a', 'gg'], ['a', 'uv']]) {
  try {
    show(new RegExp(source, flags));
  } catch (error) {
    console.log(error.name, error.message);
  }
}
