// Helpers for classes that follow Web IDL.
const kInspect = Symbol.for('nodejs.util.inspect.custom');

// Gives a class the shape of a web interface: enumerable members and a tag. util.inspect shows the named properties.
function exposeInterface(Class, shown) {
  const { prototype } = Class;
  for (const key of Object.getOwnPropertyNames(prototype)) {
    if (key !== 'constructor') Object.defineProperty(prototype, key, { enumerable: true });
  }
  Object.defineProperty(prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
  if (!shown) return;
  function describe(depth, options) {
    if (Object(this) !== this) throw require('internal/errors').invalidThis(Class.name);
    const { name } = this.constructor;
    if (depth < 0) return `[${name}]`;
    const fields = typeof shown === 'function' ? shown(this) : Object.fromEntries(shown.map((key) => [key, this[key]]));
    const inner = { ...options, depth: options?.depth == null ? null : options.depth - 1 };
    return `${name} ${require('internal/inspect').inspect(fields, inner)}`;
  }
  Object.defineProperty(prototype, kInspect, { value: describe, writable: true, configurable: true });
}

function defineConstants(Class, constants) {
  for (const [name, value] of Object.entries(constants)) {
    Object.defineProperty(Class, name, { value, enumerable: true });
    Object.defineProperty(Class.prototype, name, { value, enumerable: true });
  }
}

module.exports = { exposeInterface, defineConstants };
