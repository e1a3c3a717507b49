const p = require('./fixtures/project.cjs')({
  'hooks.mjs': `import { isMainThread } from 'node:worker_threads';
    import { readFile } from 'node:fs/promises';
    let settings;
    export async function initialize(data) { settings = data; }
    export async function resolve(specifier, context, next) {
      if (specifier === 'refused') throw Object.assign(new RangeError('no'), { code: 'E_REFUSED' });
      if (specifier === 'unchained') return { url: 'node:fs' };
      return next(settings.aliases[specifier] ?? specifier);
    }
    export async function load(url, context, next) {
      if (!url.endsWith('.txt')) return next(url);
      const value = [await readFile(new URL(url), 'utf8'), isMainThread];
      return { format: 'module', source: 'export default ' + JSON.stringify(value), shortCircuit: true };
    }`,
  'register.mjs': `import { register } from 'node:module';
    register('./hooks.mjs', import.meta.url, { data: { aliases: { note: './note.txt' } } });`,
  'note.txt': 'é', 'old.cjs': 'exports.a = require("node:path").sep',
  'main.mjs': `import note from 'note'; import { a } from './old.cjs';
    console.log(note, a);
    for (const name of ['refused', 'unchained', './none.mjs']) await import(name).catch((error) => console.log(error.name, error.code));`,
  'stuck.mjs': `import { register } from 'node:module';
    register('data:text/javascript,export const resolve = () => new Promise(() => {})');
    await import('node:fs');`,
});

const { status, stdout } = p.run(['--import', './register.mjs', 'main.mjs']);
console.log(status, stdout);
console.log('a hook that never answers fails the program:', p.run(['stuck.mjs']).status > 0);
