// A loader that is registered second is itself resolved and loaded through the first one's hooks, with all it imports.
import { register } from 'node:module';

const sources = {
  plugin: `import answer from 'helper';
    export const resolve = (name, context, next) =>
      name === 'answer' ? { url: 'data:text/javascript,export default ' + answer, shortCircuit: true } : next(name);`,
  helper: "import { sep } from 'node:path'; export default 41 + sep.length",
};
const first = `let sources;
  export const initialize = (data) => { sources = data; };
  export const resolve = (name, context, next) => name in sources ? { url: 'made:' + name, shortCircuit: true } : next(name);
  export const load = (url, context, next) =>
    url.startsWith('made:') ? { format: 'module', source: sources[url.slice(5)], shortCircuit: true } : next(url);`;
register(`data:text/javascript,${encodeURIComponent(first)}`, { data: sources });
register('plugin', import.meta.url);
console.log((await import('answer')).default);
