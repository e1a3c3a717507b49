// Rollup's parser is WebAssembly, which keeps JavaScript's values in a table.
import { rollup } from '@rollup/wasm-node';

const files = {
  main: 'import { next } from "numbers"; console.log(next(1));',
  numbers: 'export const next = (n) => n + 1, unused = 2;',
};
const bundle = await rollup({ input: 'main', plugins: [{ resolveId: (id) => id, load: (id) => files[id] }] });
const { output } = await bundle.generate({ format: 'es' });
console.log(output[0].code);
