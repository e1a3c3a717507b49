// mode is 'loose', 'strict', 'skipPrototype' or 'partial'.
exports.isDeepEqual = binding.isDeepEqual;
exports.diffItems = binding.diffItems;
