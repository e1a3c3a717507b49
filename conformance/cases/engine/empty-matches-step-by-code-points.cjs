// With the v flag, an empty match never stops inside a surrogate pair, whichever method asks.
const text = 'a😀😀b';
class Altered extends RegExp {}
for (const pattern of [/(?:)/gv, new Altered('b*', 'gv')]) {
  console.log([...text.matchAll(pattern)].map(({ index }) => index));
  console.log(text.match(pattern), text.split(pattern));
}
console.log(text.replace(/(?:)/gv, '-'));
console.log([-1, -1.5, 2 ** 32 + 1, Infinity].map((limit) => 'a,b,'.split(new Altered(','), limit)));
console.log('1 1️⃣'.match(/[\p{Emoji_Keycap_Sequence}--\d]/gv));
