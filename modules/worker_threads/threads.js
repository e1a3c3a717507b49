// Lends threads to the browser's Worker, which needs nothing else of this module.
module.exports = binding;
