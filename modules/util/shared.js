// What other built-ins may use, beyond the public API.

// mode is 'loose', 'strict', 'skipPrototype' or 'partial'.
exports.isDeepEqual = binding.isDeepEqual;
exports.diffItems = binding.diffItems;
