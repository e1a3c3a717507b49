// require('dns/promises').
const { missingArgs } = require('internal/errors');
const { lookupService, queryFrom, resultOrder, runLookup } = require('./lookup.js');

// Both throw for a bad argument, as Node's do, rather than reject.
module.exports = {
  lookup(hostname, options) {
    const query = queryFrom(hostname, options);
    const { promise, resolve, reject } = Promise.withResolvers();
    runLookup(hostname, query, (error, address, family) => {
      if (error) reject(error);
      else resolve(query.all ? address : { address, family });
    });
    return promise;
  },

  lookupService(address, port) {
    if (arguments.length !== 2) throw missingArgs('address', 'port');
    const { promise, resolve, reject } = Promise.withResolvers();
    lookupService(address, port, (error, hostname, service) =>
      error ? reject(error) : resolve({ hostname, service }),
    );
    return promise;
  },

  ...resultOrder,
};
require('./resolver_exports.js')(module.exports, 'withPromises');
