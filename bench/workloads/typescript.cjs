// Loads TypeScript, and transpiles 40 small classes.
const typescript = require('typescript');
const { word } = require('./sample-data.cjs');

const declare = (_, i) => `
export interface Item${i}<T> { id: number; ${word()}?: T; children: Item${i}<T>[] }
export enum Kind${i} { A, B, C = ${i + 5} }
export class Store${i}<T extends { id: number }> {
  private items = new Map<number, T>();
  constructor(public readonly name: string, private limit = ${i}) {}
  async load(ids: number[]): Promise<T[]> {
    const found: T[] = [];
    for (const id of ids) { const item = this.items.get(id) ?? await this.fetch(id); if (item?.id) found.push({ ...item, id }); }
    return found.filter((x): x is T => x.id > this.limit);
  }
  fetch(id: number): Promise<T> { throw new Error(\`no \${id} in \${this.name}\`); }
}`;

const source = Array.from({ length: 40 }, declare).join('');
const { outputText } = typescript.transpileModule(source, {
  compilerOptions: { target: 'es2017', module: 'commonjs' },
});
if (!outputText.includes('exports.Store39 =')) throw new Error('a class is missing');
