// The WebAssembly namespace. A module may import functions, and export functions, its memory, globals and tables.
const { notSupported } = require('internal/errors');
const { CompileError, LinkError, RuntimeError } = require('./errors.js');

const handles = new WeakMap();
const wrap = (Class, handle) => {
  const object = Object.create(Class.prototype);
  handles.set(object, handle);
  return object;
};

function compiledOf(module) {
  if (!(module instanceof Module)) throw new TypeError('WebAssembly: Argument 0 must be a WebAssembly.Module');
  return handles.get(module);
}

class Module {
  constructor(bytes) {
    handles.set(this, binding.compile(bytes));
  }

  static imports(module) {
    return compiledOf(module).imports.map(([from, name, kind]) => ({ module: from, name, kind }));
  }

  static exports(module) {
    return compiledOf(module).exports.map(([name, kind]) => ({ name, kind }));
  }

  static customSections(module, wanted) {
    const sections = compiledOf(module).customSections.filter(([name]) => name === `${wanted}`);
    return sections.map(([, data]) => data.slice().buffer);
  }
}

class Memory {
  constructor() {
    throw notSupported('new WebAssembly.Memory()');
  }

  get buffer() {
    return handles.get(this).buffer;
  }

  grow(pages) {
    if (!(pages >= 0 && pages < 2 ** 32))
      throw new TypeError('WebAssembly.Memory.grow(): Argument 0 must be a valid number');
    return handles.get(this).grow(pages);
  }
}

class Global {
  constructor() {
    throw notSupported('new WebAssembly.Global()');
  }

  get value() {
    return handles.get(this).get();
  }

  set value(value) {
    handles.get(this).set(value);
  }

  valueOf() {
    return this.value;
  }
}

class Table {
  constructor() {
    throw notSupported('new WebAssembly.Table()');
  }

  get(index) {
    return handles.get(this)(index);
  }

  set() {
    throw notSupported('Changing a WebAssembly.Table');
  }

  grow() {
    this.set();
  }

  get length() {
    throw notSupported('The length of a WebAssembly.Table');
  }
}

function findImport(importObject, [from, name, kind], at) {
  const where = `WebAssembly.Instance(): Import #${at} "${from}"`;
  if (kind !== 'function') throw notSupported(`Importing a ${kind} into WebAssembly`);
  const namespace = importObject?.[from];
  if (Object(namespace) !== namespace) throw new TypeError(`${where}: module is not an object or function`);
  const value = namespace[name];
  if (typeof value !== 'function') throw new LinkError(`${where} "${name}": function import requires a callable`);
  return value;
}

const wrappers = { memory: Memory, global: Global, table: Table };

class Instance {
  #exports = { __proto__: null };

  constructor(module, importObject) {
    const compiled = compiledOf(module);
    const values = compiled.instantiate(compiled.imports.map((wanted, at) => findImport(importObject, wanted, at)));
    compiled.exports.forEach(([name, kind], at) => {
      this.#exports[name] = kind === 'function' ? values[at] : wrap(wrappers[kind], values[at]);
    });
    Object.freeze(this.#exports);
  }

  get exports() {
    return this.#exports;
  }
}

function validate(bytes) {
  try {
    binding.compile(bytes);
    return true;
  } catch (error) {
    if (error instanceof CompileError) return false;
    throw error;
  }
}

const compile = async (bytes) => new Module(bytes);

async function instantiate(source, importObject) {
  if (source instanceof Module) return new Instance(source, importObject);
  const module = await compile(source);
  return { module, instance: new Instance(module, importObject) };
}

const WebAssembly = { compile, validate, instantiate };
const tag = (object, value) => Object.defineProperty(object, Symbol.toStringTag, { value, configurable: true });
for (const Class of [Module, Instance, Table, Memory, Global]) tag(Class.prototype, `WebAssembly.${Class.name}`);
for (const value of [Module, Instance, Table, Memory, Global, CompileError, LinkError, RuntimeError]) {
  Object.defineProperty(WebAssembly, value.name, { value, writable: true, configurable: true });
}

exports.WebAssembly = tag(WebAssembly, 'WebAssembly');
