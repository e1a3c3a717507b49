const { run } = require('../test_runner/fixtures/project.cjs')({
  'module.mjs': 'export default 1',
  'typeless.js': 'export default 1',
  'typed.ts': 'const one: number = 1',
});

const accepted = ['--experimental-vm-modules', '--experimental-transform-types', '--trace-uncaught', '--use-openssl-ca'];
run([...accepted, '--stack-trace-limit=50', '-p', 'Error.stackTraceLimit']);
run(['--experimental-import-meta-resolve', '--input-type=module', '-e', "console.log(import.meta.resolve('./a', 'file:///b/'))"]);
const attempt = (file) => `try { require('./${file}') } catch (error) { console.log(error.code ?? error.name) }`;
run(['--no-experimental-require-module', '-e', `${attempt('module.mjs')}; console.log(process.features.require_module)`]);
run(['--no-experimental-detect-module', 'typeless.js']);
run(['--no-experimental-strip-types', '-e', `${attempt('typed.ts')}; console.log(process.features.typescript)`]);

// The command line undoes NODE_OPTIONS.
const env = { ...process.env, NODE_OPTIONS: '--no-require-module --no-strip-types --no-deprecation --enable-source-maps' };
const undoing = ['--require-module', '--strip-types', '--deprecation', '--no-enable-source-maps', '--experimental-wasm-modules'];
const settings = 'process.features.require_module, !!process.features.typescript, !!process.noDeprecation, process.sourceMapsEnabled';
run(['-e', `console.log(${settings})`], { env });
run([...undoing, '-e', `console.log(${settings})`], { env });
