const p = require('./fixtures/project.cjs')({
  'first.cjs': 'console.log("required", module.isPreloading);', 'second.mjs': 'await 0; console.log("imported", import.meta.main);',
  'main.cjs': 'console.log("main", require.main === module);', 'main.mjs': 'console.log("main", import.meta.main);',
  'lib/found.js': 'module.exports = "by NODE_PATH";',
  'node_modules/c/package.json': { exports: { custom: './custom.js', default: './default.js' } }, 'node_modules/c/custom.js': '',
});

function show(args, options) {
  const { status, stdout } = p.run(args, options);
  console.log(args.join(' '), '->', status, JSON.stringify(p.clean(stdout)));
}
show(['--import', './second.mjs', '-r', './first.cjs', 'main.cjs']);
show(['--import', './second.mjs', 'main.mjs']);
show(['-p', '[__filename, typeof path.join, typeof require].join()']);
show(['-e', 'import { sep } from "path"; console.log(sep, await 1)']);
show(['--input-type=commonjs', '-e', 'import "path"']);
show(['-e', 'const a: number = 1; console.log(a)']);
show([], { input: 'console.log(__filename); import("./main.mjs")' });
show(['-p', 'require("found")'], { env: { ...process.env, NODE_PATH: `${p.root}/lib` } });
show(['-C', 'custom', '-p', 'require.resolve("c")']);

console.log(['--require', '--eval'].map((flag) => process.allowedNodeEnvironmentFlags.has(flag)));
