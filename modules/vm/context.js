// A context resolves a script's global names: first its own let and const, then the
// user's object, then the language's built-ins.
const LANGUAGE_GLOBALS = `AggregateError Array ArrayBuffer AsyncDisposableStack Atomics BigInt BigInt64Array
  BigUint64Array Boolean DataView Date DisposableStack Error EvalError FinalizationRegistry Float16Array Float32Array
  Float64Array Function Infinity Int16Array Int32Array Int8Array Intl Iterator JSON Map Math NaN Number Object Promise
  Proxy RangeError ReferenceError Reflect RegExp Set SharedArrayBuffer String SuppressedError Symbol SyntaxError
  TypeError URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet WebAssembly decodeURI
  decodeURIComponent encodeURI encodeURIComponent escape eval isFinite isNaN parseFloat parseInt undefined unescape`;
const languageGlobals = new Set(LANGUAGE_GLOBALS.split(/\s+/).filter((name) => name in globalThis));

// As in Node, a context's console prints nothing unless the user passes one in.
function silentConsole() {
  const names = ['debug', 'error', 'info', 'log', 'warn', 'dir', 'table', 'trace', 'group', 'groupEnd', 'assert'];
  return Object.fromEntries(names.map((name) => [name, () => {}]));
}

// The option codeGeneration takes these globals away. A function's `constructor` still compiles text.
function compilers({ strings, wasm }) {
  function refuse() {
    throw new EvalError('Code generation from strings disallowed for this context');
  }
  refuse.prototype = Function.prototype;
  return { ...(!strings && { eval: refuse, Function: refuse }), ...(!wasm && { WebAssembly: undefined }) };
}

function globalOver(sandbox, codeGeneration) {
  const own = { __proto__: null, console: silentConsole(), ...compilers(codeGeneration) };
  const global = new Proxy(sandbox, {
    has: (_, name) => name in sandbox || name in own || languageGlobals.has(name),
    get(_, name) {
      if (name in sandbox) return sandbox[name] === sandbox ? global : sandbox[name];
      return name in own || !languageGlobals.has(name) ? own[name] : globalThis[name];
    },
    set: (_, name, value) => Reflect.set(sandbox, name, value),
  });
  own.globalThis = global;
  return global;
}

class Context {
  #lexical = new Map();
  #isProbing = false;
  #global;
  #scope;

  constructor(sandbox, codeGeneration) {
    this.#global = globalOver(sandbox, codeGeneration);
    this.#scope = new Proxy(Object.create(null), {
      has: (_, name) => name !== binding.supportName,
      get: (_, name) => (typeof name === 'string' ? this.#read(name) : undefined),
      set: (_, name, value) => this.#write(name, value),
      deleteProperty: (_, name) => Reflect.deleteProperty(sandbox, name),
    });
  }

  run({ enter, vars, lets, consts }) {
    for (const name of [...vars, ...lets, ...consts]) {
      if (this.#lexical.has(name)) throw new SyntaxError(`Identifier '${name}' has already been declared`);
    }
    for (const name of vars) if (!(name in this.#global)) this.#global[name] = undefined;
    for (const name of lets) this.#lexical.set(name, { isConstant: false });
    for (const name of consts) this.#lexical.set(name, { isConstant: true });
    return enter(this.#scope).call(this.#global, this);
  }

  // Compiled code calls this for `typeof name`, which must not throw for an unknown name.
  typeOf(probe) {
    this.#isProbing = true;
    try {
      return probe();
    } finally {
      this.#isProbing = false;
    }
  }

  #read(name) {
    const variable = this.#lexical.get(name);
    if (variable !== undefined) {
      if ('value' in variable) return variable.value;
      throw new ReferenceError(`Cannot access '${name}' before initialization`);
    }
    if (this.#isProbing || name in this.#global) return this.#global[name];
    throw new ReferenceError(`${name} is not defined`);
  }

  #write(name, value) {
    const variable = this.#lexical.get(name);
    if (variable === undefined) return Reflect.set(this.#global, name, value);
    if (variable.isConstant && 'value' in variable) throw new TypeError('Assignment to constant variable.');
    variable.value = value;
    return true;
  }
}

module.exports = { Context };
