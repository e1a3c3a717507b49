// Callbacks run at exit for the objects that are still alive.
const { execFileSync } = require('child_process');
const source = `
  const register = (name) => { const target = { name }; process.finalization.register(target, ({ name }, event) => console.log(name, event)); return target; };
  register('collected, and the first');
  globalThis.kept = register('kept');
  register('collected');
  process.finalization.unregister((globalThis.withdrawn = register('withdrawn')));
  setImmediate(gc);`;
console.log(execFileSync(process.execPath, ['--no-warnings', '--expose-gc', '-e', source], { encoding: 'utf8' }));
