// require('constants'): the constants of os, fs and crypto in one flat object.

const { dlopen, errno, priority, signals } = binding.constants;

module.exports = Object.freeze({
  ...dlopen,
  ...errno,
  ...priority,
  ...signals,
  ...require('fs').constants,
  ...require('crypto').constants,
});
