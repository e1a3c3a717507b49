// Carries a worker's uncaught exception to its parent. Unlike a clone, an error keeps its name and fields.

const CLASSES = [TypeError, RangeError, SyntaxError, ReferenceError, URIError, EvalError, AggregateError, Error];
const MAX_CAUSES = 16;

function describe(thrown, depth = 0) {
  try {
    const kind = depth < MAX_CAUSES ? CLASSES.findIndex((Class) => thrown instanceof Class) : -1;
    return kind < 0 ? { value: binding.clone(thrown) } : { kind, fields: describeFields(thrown, CLASSES[kind], depth) };
  } catch {
    return { value: require('internal/inspect').inspect(thrown) };
  }
}

function describeFields(error, Class, depth) {
  const names = new Set(['stack', 'message', ...Object.getOwnPropertyNames(error)]);
  if (error.name !== Class.name) names.add('name');
  if ('code' in error) names.add('code');
  return [...names].flatMap((name) => {
    try {
      const value = error[name];
      const enumerable = Object.prototype.propertyIsEnumerable.call(error, name);
      return typeof value === 'function' ? [] : [{ name, enumerable, description: describe(value, depth + 1) }];
    } catch {
      return []; // its getter threw
    }
  });
}

function rebuild({ value, kind, fields }) {
  if (!fields) return value;
  const error = Reflect.construct(Error, [], CLASSES[kind]);
  delete error.stack;
  for (const { name, enumerable, description } of fields) {
    Object.defineProperty(error, name, { value: rebuild(description), enumerable, writable: true, configurable: true });
  }
  return error;
}

module.exports = { describe, rebuild };
