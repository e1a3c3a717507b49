const p = require('./fixtures/project.cjs')({
  'counter.mjs': `export let count = 0; export function step() { count++; return this; }
    export { count as "odd name" }; export default function () {}`,
  'star.mjs': 'export * from "./counter.mjs"; export * as all from "./counter.mjs"; export * from "./clash.mjs";',
  'clash.mjs': 'export const step = 1, extra = 2;',
  'user.mjs': `import anonymous, { count, step } from './counter.mjs';
    import * as star from './star.mjs';
    const receiver = step();
    const shadowed = ((count) => count)(9);
    let refused;
    try { [count] = [5]; } catch (error) { refused = error.message; }
    export default { count, receiver, shadowed, refused, name: anonymous.name, text: String(anonymous),
      viaEval: eval('count'), names: Object.keys(star), odd: star['odd name'], write: Reflect.set(star, 'count', 1) };`,
  'missing.mjs': 'console.log("never runs"); import { nothing } from "./counter.mjs";',
  'ambiguous.mjs': 'import { step } from "./star.mjs";',
  'twice.mjs': 'export const a = 1; export { a };',
  'undeclared.mjs': 'export { b };',
  'nested.mjs': 'if (true) export const a = 1;',
});

(async () => {
  await p.show('user', async () => (await p.import('user.mjs')).default);
  console.log(await p.import('counter.mjs'));
  for (const name of ['missing', 'ambiguous', 'twice', 'undeclared', 'nested']) await p.show(name, () => p.import(`${name}.mjs`));
})();
