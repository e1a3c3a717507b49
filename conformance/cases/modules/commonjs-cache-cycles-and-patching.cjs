const Module = require('node:module');
const p = require('./fixtures/project.cjs')({
  'a.js': 'exports.early = 1; exports.b = require("./b"); exports.late = 2;',
  'b.js': 'const a = require("./a"); module.exports = [a.early, a.late, module.parent.loaded];',
  'count.js': 'module.exports = globalThis.count = (globalThis.count ?? 0) + 1; return;',
  'fails.js': 'throw new Error("try " + (globalThis.tries = (globalThis.tries ?? 0) + 1));',
  'note.txt': 'hello',
});
process.on('warning', (warning) => console.log('warning:', warning.message));

(async () => {
  await p.show('cycle', () => p.require('./a'));
  await p.show('children', () => require.cache[p.require.resolve('./a')].children.map((child) => child.id));
  await p.show('cached', () => [p.require('./count'), p.require('./count.js')]);
  delete require.cache[p.require.resolve('./count')];
  await p.show('evicted', () => p.require('./count'));
  await p.show('failure', () => p.require('./fails'));
  await p.show('failure is not cached', () => p.require('./fails'));

  Module._extensions['.txt'] = (module, file) =>
    module._compile(`module.exports = ${JSON.stringify(require('fs').readFileSync(file, 'utf8'))}`, file);
  await p.show('new extension', () => p.require('./note'));
  const resolveFilename = Module._resolveFilename;
  Module._resolveFilename = (request, ...rest) => resolveFilename(request === 'alias' ? './note' : request, ...rest);
  await p.show('alias', () => p.require('alias'));
  console.log(require.main === module, module.id, Object.keys(module));
})();
