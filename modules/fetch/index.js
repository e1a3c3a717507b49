// Scripts often only check that fetch exists, so the rest loads on the first call.
exports.fetch = async function fetch(input, init = undefined) {
  return await require('./follow.js').fetch(input, init);
};
