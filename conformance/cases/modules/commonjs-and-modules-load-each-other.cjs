const p = require('./fixtures/project.cjs')({
  'plain.cjs': `exports.a = 1; module.exports['b-c'] = 2; Object.defineProperty(exports, 'd', { value: 3 });
    Object.defineProperty(exports, 'unsafe', { get() { return Math.abs(4); } }); exports['hid' + 'den'] = 5;`,
  'literal.cjs': 'const a = 1, x = 2; module.exports = { a, b: x, ...require("./plain.cjs"), c: 3, d: x };',
  'forward.cjs': 'module.exports = require("./plain.cjs");',
  'typescript.cjs': 'const __exportStar = (from, to) => Object.assign(to, from); __exportStar(require("./plain.cjs"), exports);',
  'named.mjs': 'export const a = 1;', 'default.mjs': 'export default 1;',
  'custom.mjs': 'const value = [1]; export { value as "module.exports" };',
  'waits.mjs': 'await 0;', 'needs-waiting.mjs': 'import "./waits.mjs";',
  'cycle.mjs': 'import "./cycle.cjs";', 'cycle.cjs': 'require("./cycle.mjs");',
  'detected.js': 'export const kind = typeof require;', 'redeclares.js': 'const module = 1; console.log(this);',
  'uses-require.mjs': 'require("fs");',
});

(async () => {
  for (const name of ['plain', 'literal', 'forward', 'typescript']) await p.show(name, async () => Object.keys(await p.import(`${name}.cjs`)));
  for (const name of ['named.mjs', 'default.mjs', 'custom.mjs', 'detected.js', 'redeclares.js', 'uses-require.mjs']) {
    await p.show(`require ${name}`, () => p.require(`./${name}`));
  }
  try {
    p.require('./needs-waiting.mjs');
  } catch (error) {
    console.log(error.code, error.message.split('. ')[0]);
  }
  await p.show('one instance', async () => p.require('./named.mjs') === (await p.import('named.mjs')));
  await p.import('cycle.mjs').catch((error) => console.log(error.code));
})();
