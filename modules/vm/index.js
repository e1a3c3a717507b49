// require('vm').
const { invalidArgType, notSupported } = require('internal/errors');
const {
  validateArray,
  validateBoolean,
  validateInt32,
  validateBuffer,
  validateObject,
  validateOneOf,
  validateString,
} = require('internal/validators');
const { runInterruptibly } = require('./interrupt.js');

const constants = Object.freeze({
  __proto__: null,
  USE_MAIN_CONTEXT_DEFAULT_LOADER: Symbol('vm_dynamic_import_main_context_default'),
  DONT_CONTEXTIFY: Symbol('vm_context_no_contextify'),
});
const contexts = new WeakMap();

function isContext(object) {
  if (typeof object !== 'object' || object === null) throw invalidArgType('object', 'Object', object);
  return contexts.has(object);
}

function contextOf(object, name) {
  if (!isContext(object)) throw invalidArgType(name, 'vm.Context', object);
  return contexts.get(object);
}

function createContext(sandbox = {}, options = {}) {
  if (sandbox === constants.DONT_CONTEXTIFY) sandbox = {};
  if (isContext(sandbox)) return sandbox;
  validateObject(options, 'options');
  if (validateOneOf(options.microtaskMode, 'options.microtaskMode', ['afterEvaluate', undefined])) {
    throw notSupported('The microtaskMode option');
  }
  const { name = '', origin = '', codeGeneration = {} } = options;
  validateString(name, 'options.name');
  validateString(origin, 'options.origin');
  const { strings = true, wasm = true } = validateObject(codeGeneration, 'options.codeGeneration');
  validateBoolean(strings, 'options.codeGeneration.strings');
  validateBoolean(wasm, 'options.codeGeneration.wasm');
  const { Context } = require('./context.js');
  contexts.set(sandbox, new Context(sandbox, { strings, wasm }));
  return sandbox;
}

function optionsOf(options = {}) {
  return typeof options === 'string' ? { filename: options } : validateObject(options, 'options');
}

function originOf(options, defaultName) {
  const { filename = defaultName, lineOffset = 0, columnOffset = 0 } = options;
  validateString(filename, 'options.filename');
  validateInt32(lineOffset, 'options.lineOffset');
  validateInt32(columnOffset, 'options.columnOffset');
  const { cachedData, produceCachedData = false, importModuleDynamically: importer } = options;
  if (cachedData !== undefined) validateBuffer(cachedData, 'options.cachedData');
  validateBoolean(produceCachedData, 'options.produceCachedData');
  if (
    importer !== undefined &&
    typeof importer !== 'function' &&
    importer !== constants.USE_MAIN_CONTEXT_DEFAULT_LOADER
  ) {
    throw invalidArgType('options.importModuleDynamically', 'function', importer);
  }
  return { filename, lineOffset, columnOffset };
}

const runLimited = (run, options) => runInterruptibly(run, optionsOf(options));

class Script {
  #code;
  #origin;
  #runHere;
  #forContexts;

  constructor(code, options) {
    options = optionsOf(options);
    this.#code = `${code}`;
    this.#origin = originOf(options, 'evalmachine.<anonymous>');
    this.#runHere = binding.compileScript(this.#code, this.#origin);
    if (options.cachedData !== undefined) this.cachedDataRejected = true;
    if (options.produceCachedData) this.cachedDataProduced = false;
  }

  runInThisContext(options) {
    return runLimited(this.#runHere, options);
  }

  runInContext(contextifiedObject, options) {
    const context = contextOf(contextifiedObject, 'contextifiedObject');
    this.#forContexts ??= binding.compileForContext(this.#code, this.#origin);
    return runLimited(() => context.run(this.#forContexts), options);
  }

  runInNewContext(contextObject, options) {
    const {
      microtaskMode,
      contextCodeGeneration: codeGeneration,
      contextName = '',
      contextOrigin = '',
    } = optionsOf(options);
    validateString(contextName, 'options.contextName');
    validateString(contextOrigin, 'options.contextOrigin');
    return this.runInContext(createContext(contextObject, { microtaskMode, codeGeneration }), options);
  }

  createCachedData() {
    throw notSupported('script.createCachedData()');
  }
}

function compileFunction(code, params = [], options = {}) {
  validateString(code, 'code');
  validateArray(params, 'params');
  params.forEach((name, at) => validateString(name, `params[${at}]`));
  validateObject(options, 'options');
  const { parsingContext, contextExtensions = [] } = options;
  validateArray(contextExtensions, 'options.contextExtensions');
  const origin = originOf(options, '');
  const compiled = binding.compileFunction(code, origin, params);
  if (parsingContext === undefined && contextExtensions.length === 0) return compiled;

  // The code has just compiled as a function's body, so it cannot break out of this one.
  const scopes = contextExtensions.map((extension, at) => {
    validateObject(extension, `options.contextExtensions[${at}]`);
    return `with (this[${at}])`;
  });
  const text = `(function () { ${scopes.join(' ')} return function (${params.join(', ')}) { ${code}\n}; })`;
  const script = new Script(text, origin);
  const enclose = parsingContext === undefined ? script.runInThisContext() : script.runInContext(parsingContext);
  return enclose.call(contextExtensions);
}

module.exports = {
  Script,
  createContext,
  createScript: (code, options) => new Script(code, options),
  runInContext: (code, context, options) => new Script(code, options).runInContext(context, options),
  runInNewContext: (code, context, options) => new Script(code, options).runInNewContext(context, options),
  runInThisContext: (code, options) => new Script(code, options).runInThisContext(options),
  isContext,
  compileFunction,
  constants,
};
