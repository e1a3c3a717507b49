// The error that reporters get for a test that did not pass.
const { nodeError } = require('internal/errors');

const CANCELLATIONS = ['cancelledByParent', 'testAborted', 'testTimeoutFailure'];

function messageOf(cause) {
  const message = cause?.message ?? cause;
  return typeof message === 'string' ? message : require('internal/inspect').inspect(message);
}

// cause is what the test threw, or a text that says what went wrong.
function failure(failureType, cause, message = messageOf(cause)) {
  const error = nodeError(Error, 'ERR_TEST_FAILURE', message);
  error.stack = `Error [ERR_TEST_FAILURE]: ${message}`; // its frames would all be ours
  return Object.assign(error, { failureType, cause });
}

const cancelledByParent = () => failure('cancelledByParent', 'test did not finish before its parent and was cancelled');
const isCancellation = (error) => CANCELLATIONS.includes(error.failureType);
const causeOf = (error) => (error.code === 'ERR_TEST_FAILURE' ? error.cause : error);

module.exports = { cancelledByParent, causeOf, failure, isCancellation };
