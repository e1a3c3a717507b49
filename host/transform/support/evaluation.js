// Runs the rewritten text of a direct eval. `peek` evaluates in the caller's scope.
function run(receiver, peek) {
  const variables = new Proxy(Object.create(null), {
    has(_, name) {
      try {
        return name[0] !== '%' && (peek(name), true);
      } catch {
        return false;
      }
    },
    get: (_, name) => (typeof name === 'string' ? peek(name) : undefined),
    set(_, name, value) {
      peek(`${name} = arguments[1]`, value);
      return true;
    },
  });
  return support.pendingEval(variables).call(receiver);
}

return { run };
