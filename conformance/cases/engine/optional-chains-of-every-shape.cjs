// Every chain of up to three links gives its value, and leaves the values around it alone.
const { createHash } = require('node:crypto');
const links = ['.f', '?.f', '?.none', '?.["f"]', '(1)', '?.(1)', '(...args)', '?.(...args)'];
const extend = (chains) => chains.flatMap((chain) => links.map((link) => chain + link));
const uses = [(chain) => chain, (chain) => `delete ${chain}`, (chain) => `(${chain})(...args)`, (chain) => `(${chain})?.()`];

for (const start of ['make()', 'null']) {
  const chains = [extend([start]), extend(extend([start])), extend(extend(extend([start])))].flat();
  for (const use of uses) {
    const results = chains.map((chain) => {
      const make = () => Object.assign(function () { return make(); }, { f() { return this?.f && make(); } });
      try {
        return new Function('make', 'args', `return [0, typeof (${use(chain)}), 9].join()`)(make, [make, 2]);
      } catch (error) {
        return error.name;
      }
    });
    console.log(use(start), new Set(results), createHash('md5').update(results.join()).digest('hex'));
  }
}
