// mock.module(): loader hooks lead each request for the module to a stand-in.
const { invalidState } = require('internal/errors');
const { validateBoolean, validateObject, validateString } = require('internal/validators');
const Module = require('module');

const EXPORTS = 'minijs.mockedExports';
const STAND_IN = 'minijs-mock:';

// By the real module's URL: { named, fallback, cache, id }.
const mocks = new Map();
const byStandIn = new Map();
let hooks;
let lastId = 0;

function commonJSExports({ named, fallback }) {
  if (!fallback) return { ...named };
  if (Object(fallback.value) !== fallback.value && Object.keys(named).length > 0) {
    throw new Error('Cannot create mock because named exports cannot be applied to the provided default export.');
  }
  return Object(fallback.value) === fallback.value ? Object.assign(fallback.value, named) : fallback.value;
}

// A stand-in's source reaches its exports through this.
Object.defineProperty(Module, Symbol.for(EXPORTS), {
  value(url, format) {
    const mock = byStandIn.get(url);
    return format === 'commonjs'
      ? commonJSExports(mock)
      : { ...mock.named, default: mock.fallback?.value ?? mock.named };
  },
});

function resolve(specifier, context, next) {
  const found = next(specifier, context);
  const mock = mocks.get(found.url);
  if (!mock) return found;
  const format = context.conditions.includes('import') ? 'module' : 'commonjs';
  if (!mock.cache || !mock.id) mock.id = ++lastId;
  const url = `${STAND_IN}${format}/${mock.id}`;
  byStandIn.set(url, mock);
  return { url, format };
}

function load(url, context, next) {
  const mock = byStandIn.get(url);
  if (!mock) return next(url, context);
  const format = url.slice(STAND_IN.length, url.indexOf('/'));
  const exported = `process.getBuiltinModule('module')[Symbol.for('${EXPORTS}')]('${url}', '${format}')`;
  if (format === 'commonjs') return { format, source: `module.exports = ${exported};`, shortCircuit: true };
  const names = [...new Set([...Object.keys(mock.named), 'default'])].map((name) => JSON.stringify(name));
  const lines = names.map((name, at) => `const $${at} = all[${name}]; export { $${at} as ${name} };`);
  return { format, source: [`const all = ${exported};`, ...lines].join('\n'), shortCircuit: true };
}

function mockModule(specifier, options = {}, caller) {
  if (typeof specifier?.href === 'string') specifier = specifier.href;
  validateString(specifier, 'specifier');
  const { cache = false, namedExports = {}, exports = {} } = validateObject(options, 'options');
  validateBoolean(cache, 'options.cache');
  const all = {
    ...validateObject(namedExports, 'options.namedExports'),
    ...validateObject(exports, 'options.exports'),
  };
  if ('defaultExport' in options) all.default = options.defaultExport;
  const { default: value, ...named } = all;

  hooks ??= Module.registerHooks({ resolve, load });
  const url = binding.resolveFrom(caller, specifier);
  if (url.startsWith(STAND_IN)) throw invalidState(`Cannot mock '${specifier}'. The module is already mocked.`, Error);
  const mock = { named, fallback: 'default' in all ? { value } : undefined, cache };
  mocks.set(url, mock);
  return {
    restore() {
      if (mocks.get(url) === mock) mocks.delete(url);
    },
  };
}

module.exports = { mockModule };
