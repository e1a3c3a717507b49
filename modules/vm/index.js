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
  const isBare = sandbox === constants.DONT_CONTEXTIFY;
  if (!isBare && isContext(sandbox)) return sandbox;
  validateObject(options, 'options');
  const microtaskMode = validateOneOf(options.microtaskMode, 'options.microtaskMode', ['afterEvaluate', undefined]);
  const { name = '', origin = '', codeGeneration = {} } = options;
  validateString(name, 'options.name');
  validateString(origin, 'options.origin');
  const { strings = true, wasm = true } = validateObject(codeGeneration, 'options.codeGeneration');
  validateBoolean(strings, 'options.codeGeneration.strings');
  validateBoolean(wasm, 'options.codeGeneration.wasm');
  const { Context } = require('./context.js');
  const context = new Context(isBare ? null : sandbox, { strings, wasm }, microtaskMode !== undefined);
  const object = isBare ? context.global : sandbox;
  contexts.set(object, context);
  return object;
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
  return { filename, lineOffset, columnOffset, refusesImport: typeof importer === 'function' };
}

function sourceMapURLOf(code) {
  const at = code.lastIndexOf(' sourceMappingURL=');
  return at < 0 ? undefined : /^\/\/[#@] \w+=([^\s'"]+)[ \t]*$/m.exec(code.slice(Math.max(at - '//#'.length, 0)))?.[1];
}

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
    this.sourceMapURL = sourceMapURLOf(this.#code);
  }

  runInThisContext(options) {
    return this.#run(this.#runHere, options);
  }

  runInContext(contextifiedObject, options) {
    const context = contextOf(contextifiedObject, 'contextifiedObject');
    this.#forContexts ??= binding.compileForContext(this.#code, this.#origin);
    return this.#run(() => context.withMicrotasks(() => context.run(this.#forContexts)), options);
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

  #run(run, given) {
    const options = optionsOf(given);
    const runShowingErrors = () => binding.displayErrors(run, this.#origin);
    return runInterruptibly(options.displayErrors === false ? run : runShowingErrors, options);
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
  contextExtensions.forEach((extension, at) => validateObject(extension, `options.contextExtensions[${at}]`));
  if (parsingContext !== undefined && !contexts.has(parsingContext)) {
    throw invalidArgType('options.parsingContext', 'Context', parsingContext);
  }
  const origin = originOf(options, '');
  let compiled = binding.compileFunction(code, origin, params);
  if (parsingContext !== undefined || contextExtensions.length > 0) {
    // The code has just compiled as a function's body, so it cannot break out of this one.
    const scopes = contextExtensions.map((_, at) => `with (this[${at}]) `).join('');
    const head = `(function () { ${scopes}return function (${params.join(', ')}) {`;
    const text = `${head}${code}\n}; })`;
    const shifted = { ...origin, columnOffset: origin.columnOffset - head.length };
    const enclose = parsingContext
      ? contexts.get(parsingContext).run(binding.compileForContext(text, shifted))
      : binding.compileScript(text, shifted)();
    compiled = enclose.call(contextExtensions);
  }
  if (options.cachedData !== undefined) compiled.cachedDataRejected = true;
  if (options.produceCachedData) compiled.cachedDataProduced = false;
  return compiled;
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
