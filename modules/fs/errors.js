// The errors that no system call gives.
const { errno } = require('os').constants;
const { SystemError } = require('../internal/errors/system.js');

// An error that fs itself finds, worded like one from the system.
function refusal(code, summary, { errnoName, message, syscall, path }) {
  return new SystemError(code, summary, { code: errnoName, message, path, syscall, errno: errno[errnoName] });
}

const isDirectoryError = (syscall, path, message = 'is a directory') =>
  refusal('ERR_FS_EISDIR', 'Path is a directory', { errnoName: 'EISDIR', message, syscall, path });

module.exports = { refusal, isDirectoryError };
