module.exports = binding.console;
