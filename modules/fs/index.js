module.exports = binding.fs;
