const p = require('./fixtures/project.cjs')({
  'a.js': '', 'folder/index.js': '', 'no-extension.mjs': 'import "./a"', 'folder.mjs': 'import "./folder"',
  'named.mjs': 'import { a as b, c } from "./a.js"', 'both.js': 'require("fs"); await 1',
  'old/package.json': { type: 'commonjs' }, 'old/new.js': 'export {}',
  'new/package.json': { type: 'module' }, 'new/old.js': 'exports.a = 1',
  'node_modules/bare/package.json': { type: 'module' }, 'node_modules/bare/index.js': '', 'bare.mjs': 'import "bare"',
});

for (const name of ['no-extension.mjs', 'folder.mjs', 'named.mjs', 'both.js', 'old/new.js', 'new/old.js', 'bare.mjs']) {
  const lines = p.clean(p.run([name]).stderr).replace(/^\(node:\d+\) /gm, '').split('\n');
  console.log(name, lines.filter((line) => /Did you|= pkg|intended|Warning|treated as/.test(line)));
}
