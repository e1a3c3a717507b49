// A context answers for the global names of its scripts: first its own let and const, then its global object.
// Package transform compiles those scripts to ask it, through the members marked "for compiled code".
const { createGlobal, overlay } = require('./global.js');

const { eval: directEval, Function: MainFunction } = globalThis;
const EVAL_ORIGIN = { filename: '<eval>', lineOffset: 0, columnOffset: 0 };
const notDefined = (name) => new ReferenceError(`${name} is not defined`);
const tooEarly = (name) => new ReferenceError(`Cannot access '${name}' before initialization`);

function refuseWebAssembly(WebAssembly) {
  const refuse = (caller) => {
    throw new WebAssembly.CompileError(`WebAssembly.${caller}(): Wasm code generation disallowed by embedder`);
  };
  const { Module, instantiate } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, { construct: () => refuse('Module') });
  WebAssembly.compile = async () => refuse('compile');
  WebAssembly.instantiate = async (from, imports) =>
    from instanceof Module ? instantiate(from, imports) : refuse('instantiate');
  delete WebAssembly.compileStreaming;
  delete WebAssembly.instantiateStreaming;
}

class Context {
  // From name to { isConstant, value }. There is no value before the declaration has run.
  #lexical = new Map();
  #declaredVars = new Set();
  #isProbing = false;
  #mayCompileText;
  #ownEval = { eval: (text) => (typeof text === 'string' ? this.#evaluate(text) : text) }.eval;
  // Where the built-ins are, and where scripts' variables go. Without a sandbox, both are the global object.
  #builtins;
  #store;
  #scope = binding.createScope(
    (name) => this.#read(name),
    (name, value) => this.#write(name, value),
    (name) => !this.#lexical.has(name) && !this.#declaredVars.has(name) && Reflect.deleteProperty(this.global, name),
  );

  // For compiled code: strict code assigns to a global as a property of this.
  strictly = binding.createScope(
    (name) => this.#read(name),
    (name, value) => this.#writeStrictly(name, value),
  );

  constructor(sandbox, { strings, wasm }, hasOwnMicrotasks) {
    this.#mayCompileText = strings;
    this.#builtins = createGlobal({ eval: this.#ownEval, Function: this.#functionConstructor(), globalThis: null });
    this.#store = sandbox ?? this.#builtins;
    this.global = this.#builtins.globalThis = sandbox ? overlay(sandbox, this.#builtins) : this.#builtins;
    this.withMicrotasks = hasOwnMicrotasks ? binding.createMicrotaskQueue() : (run) => run();
    if (!wasm) refuseWebAssembly(this.#builtins.WebAssembly);
  }

  /** Runs what binding.compileForContext() returned. */
  run({ enter, vars, lets, consts }, isEval = false) {
    const lexical = [...lets, ...consts];
    const clash = [...vars, ...lexical].find((name) => this.#lexical.has(name));
    const taken = clash ?? lexical.find((name) => this.#declaredVars.has(name));
    if (taken) throw new SyntaxError(`Identifier '${taken}' has already been declared`);
    for (const name of vars) {
      if (!isEval) this.#declaredVars.add(name);
      if (!(name in this.global)) this.#builtins[name] = undefined;
    }
    for (const name of lexical) this.#lexical.set(name, { isConstant: consts.includes(name) });
    return enter(this.#scope).call(this.global, this);
  }

  // For compiled code: `typeof name`, which must not throw for an unknown name.
  typeOf(probe) {
    this.#isProbing = true;
    try {
      return probe();
    } finally {
      this.#isProbing = false;
    }
  }

  // For compiled code: `this` in sloppy mode, where goja has put the main global, or the scope that a name was found in.
  receiver(value) {
    return value === globalThis || value === this.#scope ? this.global : value;
  }

  // For compiled code: `eval` as a value. Only goja's own function can be called directly, so that is what the name reads as.
  indirect(value) {
    return value === directEval ? this.#ownEval : value;
  }

  #evaluate(text) {
    if (!this.#mayCompileText) throw new EvalError('Code generation from strings disallowed for this context');
    return this.run(binding.compileEval(text, EVAL_ORIGIN), true);
  }

  #functionConstructor() {
    const context = this;
    function Function(...parts) {
      const texts = parts.map((part) => `${part}`);
      const [body = '', parameters] = [texts.pop(), `${texts.join(',')}\n`];
      // This refuses parameters and bodies that would break out of the function.
      if (context.#mayCompileText) binding.compileFunction(body, EVAL_ORIGIN, [parameters]);
      const created = context.#evaluate(`(function anonymous(${parameters}) {\n${body}\n})`);
      return new.target && new.target !== Function ? Object.setPrototypeOf(created, new.target.prototype) : created;
    }
    return Object.defineProperties(Function, {
      length: { value: 1 },
      prototype: { value: MainFunction.prototype, writable: false },
    });
  }

  #read(name) {
    const variable = this.#lexical.get(name);
    if (variable !== undefined) {
      if ('value' in variable) return variable.value;
      throw tooEarly(name);
    }
    // A getter may run scripts, which are not probing.
    const isProbing = this.#isProbing;
    this.#isProbing = false;
    const value = this.global[name];
    if (value === undefined && !isProbing && !(name in this.global)) throw notDefined(name);
    return value === this.#ownEval && name === 'eval' && this.#mayCompileText ? directEval : value;
  }

  // A declaration gives its variable the first value in this way too.
  #write(name, value) {
    const variable = this.#lexical.get(name);
    if (variable === undefined) return void Reflect.set(this.global, name, value);
    if (variable.isConstant && 'value' in variable) throw new TypeError('Assignment to constant variable.');
    variable.value = value;
  }

  #writeStrictly(name, value) {
    const variable = this.#lexical.get(name);
    if (variable !== undefined && !('value' in variable)) throw tooEarly(name);
    if (variable !== undefined) return this.#write(name, value);
    if (!(name in this.global)) throw notDefined(name);
    const isFixed = !(name in this.#store) && Object.getOwnPropertyDescriptor(this.#builtins, name)?.writable === false;
    (isFixed ? this.#builtins : this.#store)[name] = value;
  }
}

module.exports = { Context };
