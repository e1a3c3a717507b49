// openAsBlob().
const { Blob } = require('buffer');
const { plainError } = require('internal/errors');
const { validateObject, validateString } = require('internal/validators');

// Unlike Node's, the Blob holds the file's contents from the start.
function openAsBlob(path, options = {}) {
  const type = validateString(validateObject(options, 'options').type || '', 'options.type');
  const file = binding.toPath(path, 'path');
  if (!binding.fs.existsSync(file)) throw plainError(TypeError, 'ERR_INVALID_ARG_VALUE', 'Unable to open file as blob');
  return binding.promised.readFile(file).then((contents) => new Blob([contents], { type }));
}

module.exports = { openAsBlob };
