// What setEnvironmentData holds. Each new worker gets a clone.
exports.environmentData = binding.startData.environmentData ?? new Map();
