// Last digits that programs print, whole numbers as keys, and the strings of a tagged template.
console.log(1.05 ** 10, Math.pow(1.1, 100), 10 ** 308, 10 ** -5, (-1.5) ** 7, 2 ** 0.3, 3 ** 40, (-8) ** (1 / 3), 0 ** -1);
console.log(Math.log10(1e15), Math.log2(2 ** 29), Math.sin(Math.PI), Math.cos(Math.PI / 2), Math.tan(1), Math.acos(0.3), Math.exp(2));

let [fromText, fromZero, fromHalf] = ['5', -0, 1.5];
fromText++;
fromZero--;
fromHalf--;
console.log(new Set([6]).has(fromText), new Map([[-1, 'found']]).get(fromZero), fromHalf);

const tag = (strings) => strings;
const site = () => tag`a${1}\n`;
console.log(site(), site().raw, Object.isFrozen(site()), new WeakMap([[site(), 'cached']]).get(site()), site() === tag`a${1}\n`);
console.log(eval('tag`from eval`'));
