// WebAssembly's three error classes. Like the language's own, they can be called without `new`.
for (const name of ['CompileError', 'LinkError', 'RuntimeError']) {
  function Class(message, options = undefined) {
    return Reflect.construct(Error, [message, options], new.target ?? Class);
  }
  const member = (value) => ({ value, writable: true, configurable: true });
  const prototype = Object.create(Error.prototype, {
    constructor: member(Class),
    name: member(name),
    message: member(''),
  });
  Object.defineProperties(Class, { name: { value: name }, prototype: { value: prototype, writable: false } });
  exports[name] = Object.setPrototypeOf(Class, Error);
}
