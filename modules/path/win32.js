module.exports = binding.win32;
