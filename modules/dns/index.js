// require('dns').
const { defineLazy } = require('internal/runtime');
const { HINTS, lookup, lookupService, resultOrder } = require('./lookup.js');

module.exports = { lookup, lookupService, ...resultOrder, ...HINTS };
require('./resolver_exports.js')(module.exports, 'withCallbacks');
defineLazy(module.exports, 'promises', () => require('./promises.js'));

for (const method of [lookup, lookupService]) {
  Object.defineProperty(method, Symbol.for('nodejs.util.promisify.custom'), {
    get: () => require('./promises.js')[method.name],
  });
}
