module.exports = binding.Module;
