const { registerHooks, findPackageJSON, syncBuiltinESMExports } = require('node:module');
const p = require('./fixtures/project.cjs')({
  'package.json': { name: 'root' }, 'real.cjs': 'module.exports = "PLACEHOLDER";', 'later.cjs': 'module.exports = "PLACEHOLDER";',
  'user.mjs': 'import virtual from "virtual:one"; import real from "alias"; export default [virtual, real];',
  'os.mjs': 'export { EOL } from "node:os";',
});

const hooks = registerHooks({
  resolve(specifier, context, next) {
    if (specifier.startsWith('virtual:')) return { url: specifier, shortCircuit: true };
    return next(specifier === 'alias' ? './real.cjs' : specifier, context);
  },
  load(url, context, next) {
    if (url.startsWith('virtual:')) return { format: 'module', source: Buffer.from('export default 1'), shortCircuit: true };
    const result = next(url, context);
    return url.endsWith('.cjs') ? { ...result, source: `${result.source}`.replace('PLACEHOLDER', 'patched') } : result;
  },
});

(async () => {
  await p.show('require', () => p.require('alias'));
  await p.show('import', () => p.import('user.mjs'));
  hooks.deregister();
  await p.show('deregistered', () => p.require('./later.cjs'));
  await p.show('package', () => findPackageJSON('./real.cjs', `${p.root}/user.mjs`));

  const os = await p.import('os.mjs');
  await p.show('built-in', () => os.EOL);
  const path = await import('node:path');
  path.default.sep = '|';
  console.log(path.sep);
  syncBuiltinESMExports();
  console.log(path.sep);
  path.default.sep = '/';
})();
