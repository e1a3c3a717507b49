module.exports = binding.process;
