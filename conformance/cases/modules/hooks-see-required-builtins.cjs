const { registerHooks } = require('node:module');

const hooks = registerHooks({
  load(url, context, next) {
    const found = next(url, context);
    console.log(url, found.format, found.source);
    return url === 'node:zlib' ? { format: 'commonjs', source: 'exports.isReplaced = true' } : found;
  },
});
console.log(typeof require('os').cpus, require('node:zlib').isReplaced);
hooks.deregister();
