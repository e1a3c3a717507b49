// Hot functions remember the prototypes, methods and objects that they have met, but not past a collection.
const { execFileSync } = require('node:child_process');

if (!globalThis.gc) {
  process.stdout.write(execFileSync(process.execPath, ['--expose-gc', __filename]));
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
  // V8 holds some of them for as long as another thread is compiling `use`.
  const collect = (triesLeft) => {
    globalThis.gc();
    const alive = references.filter((reference) => reference.deref()).length;
    if (alive > 0 && triesLeft > 0) setTimeout(collect, 10, triesLeft - 1);
    else console.log(alive, 'are alive, beside', use.name);
  };
  setImmediate(collect, 300);
}
