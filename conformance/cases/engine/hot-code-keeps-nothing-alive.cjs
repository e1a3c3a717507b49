// Hot functions remember the prototypes, methods and objects that they have met, but not past a collection.
const { execFileSync } = require('node:child_process');

if (!globalThis.gc) {
  // V8 would hold some of them for as long as another thread was compiling `use`.
  process.stdout.write(execFileSync(process.execPath, ['--expose-gc', '--jitless', __filename], { stdio: 'pipe' }));
} else {
  const use = (Kind) => new Kind().method({ made: true });
  const references = (() => {
    class Kind {
      method(literal) {
        return literal;
      }
    }
    const literals = [];
    while (literals.length < 500) literals.push(use(Kind));
    return [Kind, Kind.prototype, Kind.prototype.method, ...literals].map((target) => new WeakRef(target));
  })();
  setImmediate(() => {
    globalThis.gc();
    console.log(references.filter((reference) => reference.deref()).length, 'are alive, beside', use.name);
  });
}
