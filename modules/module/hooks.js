// module.registerHooks: the newest hook runs first, and the loader's own step last.
const { invalidArgType, nodeError } = require('internal/errors');

let registered = [];

function badResult(step, property, expected, value) {
  return nodeError(
    TypeError,
    'ERR_INVALID_RETURN_PROPERTY_VALUE',
    `Expected ${expected} to be returned for the "${property}" from the "${step}" hook but got ${typeof value}.`,
  );
}

const checks = {
  resolve({ url }) {
    if (typeof url !== 'string') throw badResult('resolve', 'url', 'a URL string', url);
  },
  load({ format, source }) {
    const isSource = typeof source === 'string' || source instanceof ArrayBuffer || ArrayBuffer.isView(source);
    if (!isSource && format !== 'builtin') {
      throw badResult('load', 'source', 'a string, an ArrayBuffer, or a TypedArray', source);
    }
  },
};

function runChain(step, subject, context, byDefault) {
  const chain = registered.map((hooks) => hooks[step]).filter((hook) => hook !== undefined);
  let reachedEnd = false;
  const nextAfter = (count) => (nextSubject, changes) => {
    Object.assign(context, changes);
    if (count === 0) {
      reachedEnd = true;
      return byDefault(nextSubject, context);
    }
    const result = chain[count - 1](nextSubject, context, nextAfter(count - 1)) ?? {};
    if (!reachedEnd && !result.shortCircuit) throw badResult(step, 'shortCircuit', 'true', result.shortCircuit);
    checks[step](result);
    return result;
  };
  return nextAfter(chain.length)(subject);
}

const dispatcher = {
  resolve: (specifier, context, byDefault) => runChain('resolve', specifier, context, byDefault),
  load: (url, context, byDefault) => runChain('load', url, context, byDefault),
};

function update(hooks) {
  registered = hooks;
  binding.setHooks(hooks.length > 0 ? dispatcher : undefined);
}

function registerHooks({ resolve, load }) {
  for (const [name, hook] of Object.entries({ resolve, load })) {
    if (hook !== undefined && typeof hook !== 'function') throw invalidArgType(`hooks.${name}`, 'Function', hook);
  }
  const hooks = { resolve, load, deregister: () => update(registered.filter((other) => other !== hooks)) };
  update([...registered, hooks]);
  return Object.freeze(hooks);
}

module.exports = { registerHooks };
