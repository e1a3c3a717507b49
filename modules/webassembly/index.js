// The WebAssembly namespace, with Module and Instance.
const { invalidArgType, nodeError } = require('internal/errors');
const { CompileError, LinkError, RuntimeError } = require('./errors.js');
const { Global, Memory, Table, classes, handles, objectFor } = require('./items.js');

const modules = new WeakMap();

function compiledOf(module) {
  if (!modules.has(module)) throw new TypeError('WebAssembly: Argument 0 must be a WebAssembly.Module');
  return modules.get(module);
}

function compileInto(module, bytes, caller) {
  try {
    modules.set(module, binding.compile(bytes));
    return module;
  } catch (error) {
    throw error instanceof CompileError ? new CompileError(`WebAssembly.${caller}(): ${error.message}`) : error;
  }
}

const compile = (bytes, caller) => compileInto(Object.create(Module.prototype), bytes, caller);

class Module {
  constructor(bytes) {
    compileInto(this, bytes, 'Module');
  }

  [Symbol.for('minijs.clone')]() {
    return { file: 'webassembly/index.js', revive: 'reviveModule', data: compiledOf(this).bytes };
  }

  static imports(module) {
    return compiledOf(module).imports.map(([from, name, kind]) => ({ module: from, name, kind }));
  }

  static exports(module) {
    return compiledOf(module).exports.map(([name, kind]) => ({ name, kind }));
  }

  static customSections(module, wanted) {
    const { customSections } = compiledOf(module);
    if (wanted === undefined) throw new TypeError('WebAssembly.Module.customSections(): Argument 1 is required');
    wanted = `${wanted}`;
    return customSections.filter(([name]) => name === wanted).map(([, data]) => data.slice().buffer);
  }
}

const isObject = (value) => Object(value) === value;

function checkImportObject(importObject, isNeeded) {
  if (isObject(importObject) || (importObject === undefined && !isNeeded)) return;
  throw new TypeError('WebAssembly.Instance(): Imports argument must be present and must be an object');
}

function readImports({ imports }, importObject) {
  checkImportObject(importObject, imports.length > 0);
  return imports.map(([from, name, kind], at) => {
    const where = `WebAssembly.Instance(): Import #${at} "${from}"`;
    const namespace = importObject[from];
    if (!isObject(namespace)) throw new TypeError(`${where}: module is not an object or function`);
    const value = namespace[name];
    if (kind === 'function' ? typeof value === 'function' : kind === 'global' || handles[kind].has(value)) {
      return handles[kind]?.get(value) ?? value;
    }
    const problem = kind === 'function' ? 'requires a callable' : `must be a WebAssembly.${classes[kind].name} object`;
    throw new LinkError(`${where} "${name}": ${kind} import ${problem}`);
  });
}

class Instance {
  #exports;

  constructor(module, importObject = undefined) {
    const compiled = compiledOf(module);
    const values = compiled.instantiate(readImports(compiled, importObject));
    const exported = { __proto__: null };
    compiled.exports.forEach(([name, kind], at) => {
      exported[name] = kind === 'function' ? values[at] : objectFor(kind, values[at]);
    });
    this.#exports = Object.freeze(exported);
  }

  get exports() {
    return this.#exports;
  }
}

async function bytesOf(source) {
  const response = await source;
  if (!(response instanceof globalThis.Response)) {
    throw invalidArgType('source', ['Response', 'Promise resolving to Response'], response);
  }
  const refuse = (problem) => nodeError(TypeError, 'ERR_WEBASSEMBLY_RESPONSE', `WebAssembly response ${problem}`);
  const type = response.headers.get('Content-Type');
  if (type !== 'application/wasm') throw refuse(`has unsupported MIME type '${type}'`);
  if (!response.ok) throw refuse(`has status code ${response.status}`);
  if (response.bodyUsed) throw refuse('body has already been used');
  return response.arrayBuffer();
}

async function instantiate(source, importObject, caller) {
  if (modules.has(source)) return new Instance(source, importObject);
  checkImportObject(importObject, false);
  const module = await compile(source, caller);
  return { module, instance: new Instance(module, importObject) };
}

const WebAssembly = {
  compile: async (bytes) => compile(bytes, 'compile'),
  validate(bytes) {
    try {
      binding.compile(bytes);
      return true;
    } catch (error) {
      if (error instanceof CompileError) return false;
      throw error;
    }
  },
  instantiate: (source, importObject = undefined) => instantiate(source, importObject, 'instantiate'),
  compileStreaming: async (source) => compile(await bytesOf(source), 'compileStreaming'),
  instantiateStreaming: async (source, importObject = undefined) =>
    instantiate(await bytesOf(source), importObject, 'instantiateStreaming'),
};

function showMembers(object) {
  const builtIn = typeof object === 'function' ? ['length', 'name', 'prototype'] : ['constructor'];
  for (const name of Object.getOwnPropertyNames(object)) {
    if (!builtIn.includes(name)) Object.defineProperty(object, name, { enumerable: true });
  }
}

const tag = (object, value) => Object.defineProperty(object, Symbol.toStringTag, { value, configurable: true });
for (const Class of [Module, Instance, Table, Memory, Global]) {
  showMembers(Class);
  showMembers(tag(Class.prototype, `WebAssembly.${Class.name}`));
}
for (const value of [Module, Instance, Table, Memory, Global, CompileError, LinkError, RuntimeError]) {
  Object.defineProperty(WebAssembly, value.name, { value, writable: true, configurable: true });
}

exports.reviveModule = (bytes) => new Module(bytes);
exports.WebAssembly = tag(WebAssembly, 'WebAssembly');
