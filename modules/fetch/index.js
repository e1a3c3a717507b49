// Scripts often only check that fetch exists, so the rest loads on the first call.
async function loadAndFetch(input, init) {
  return await require('./follow.js').fetch(input, init);
}

// Node's is no async function either, which mocks and wrappers can tell.
exports.fetch = function fetch(input, init = undefined) {
  return loadAndFetch(input, init);
};
