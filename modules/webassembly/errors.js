// WebAssembly's three error classes.
class CompileError extends Error {}
class LinkError extends Error {}
class RuntimeError extends Error {}

module.exports = { CompileError, LinkError, RuntimeError };

for (const [name, { prototype }] of Object.entries(module.exports)) {
  Object.defineProperty(prototype, 'name', { value: name, writable: true, configurable: true });
}
