const body = (exporting) => `\uFEFF#!/usr/bin/env node\r\nconst text = \`a\r\nb\`; // é\r\n${exporting} text // no final newline`;
const p = require('./fixtures/project.cjs')({
  'dé jà/a#b.cjs': body('module.exports =').slice(1), 'dé jà/100%.mjs': body('export default').slice(1),
  'bom.cjs': '\uFEFFmodule.exports = 1', 'bom.mjs': '\uFEFFexport default 1',
  'pkg/package.json': '\uFEFF{\r\n"main": "m.js"\r\n}', 'pkg/m.js': 'module.exports = "main"',
  'empty.mjs': '', 'broken.json': '{"a":}', 'bad/package.json': '{', 'bad/index.js': '',
    'null/package.json': 'null', 'null/index.js': '',
  'tricky.mjs': `const a = 4 / 2 /* import x from 'y' */, r = /import('[/]')/, s = \`\${{ import: 1 }.import}export\`
    if (a) /export/.test(s)
    export
    default [a, r.source, s, { import() { return 2 } }.import(), String(() => import('fs'))]`,
}, 'módules ');

require('node:fs').writeFileSync(`${p.root}/latin1.cjs`, 'module.exports = "éè"', 'latin1');
console.log(p.require('./latin1.cjs').length);

(async () => {
  for (const name of ['dé jà/a#b.cjs', 'dé jà/100%.mjs', 'bom.cjs', 'bom.mjs', 'pkg', 'empty.mjs', 'tricky.mjs']) {
    await p.show(name, () => p.require(`./${name}`));
  }
  for (const name of ['broken.json', 'bad', 'null']) {
    try { p.require(`./${name}`); } catch (error) { console.log(error.name, error.code, error.message.includes(`${p.root}/${name}`)); }
  }
})();
