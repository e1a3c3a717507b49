// Corners of the built-ins: a lone surrogate, the edge of the integers, and a regexp without an exec.
console.log(JSON.stringify(require('node:path').join('a', '\ud83d')));
let edge = 2 ** 53;
console.log([edge + 1, edge - -1, 3 * 3002399751580331, 9007199254740993].map((same) => new Set([edge]).has(same))); // eslint-disable-line no-loss-of-precision
console.log(Object.getPrototypeOf((async () => {}).constructor) === Function);
const bare = Object.defineProperty(/b/g, 'exec', { get() {} });
console.log('abc'.match(bare), 'abc'.replace(bare, '-'));
delete RegExp.prototype.exec;
const withoutExec = ['abc'.split(/b/), Array.from('abcb'.matchAll(/b/g), (match) => match.index)];
process.stdout.write(`${JSON.stringify(withoutExec)}\n`);
