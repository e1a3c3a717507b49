// Runs a workload on QuickJS, with as much of CommonJS as those that need only an engine use.
import * as os from 'os';
import * as std from 'std';

const [, script, ...args] = globalThis.scriptArgs;
globalThis.process = { argv: ['qjs', script, ...args], env: {} };
globalThis.performance ??= Date;
globalThis.setTimeout ??= os.setTimeout;

const modules = new Map([['fs', { exports: { readFileSync: (file) => std.loadFile(file) } }]]);

function resolve(folder, specifier) {
  if (modules.has(specifier)) return specifier;
  const path = specifier.startsWith('.') ? `${folder}/${specifier}` : `node_modules/${specifier}`;
  const manifest = std.loadFile(`${path}/package.json`);
  const file = manifest ? `${path}/${JSON.parse(manifest).main}` : path;
  const parts = [];
  for (const part of (/\.c?js$/.test(file) ? file : `${file}.js`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function load(file) {
  if (!modules.has(file)) {
    const module = { exports: {} };
    modules.set(file, module);
    const folder = `./${file}`.replace(/\/[^/]*$/, '');
    const require = (specifier) => load(resolve(folder, specifier));
    require.resolve = (specifier) => resolve(folder, specifier);
    std.evalScript(`(function (module, exports, require) {${std.loadFile(file)}\n})`)(module, module.exports, require);
  }
  return modules.get(file).exports;
}

load(script);
