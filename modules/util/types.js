module.exports = binding.types;
