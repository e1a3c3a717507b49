// Scripts often only check that fetch exists, so the rest loads on the first call.
exports.fetch = function fetch(input, init = undefined) {
  return require('./follow.js').fetch(input, init);
};
