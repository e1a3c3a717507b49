// The errors of streams.
const { describeType, nodeError } = require('internal/errors');

const messages = {
  ERR_MULTIPLE_CALLBACK: 'Callback called multiple times',
  ERR_STREAM_CANNOT_PIPE: 'Cannot pipe, not readable',
  ERR_STREAM_PREMATURE_CLOSE: 'Premature close',
  ERR_STREAM_PUSH_AFTER_EOF: 'stream.push() after EOF',
  ERR_STREAM_UNABLE_TO_PIPE: 'Cannot pipe to a closed or destroyed stream',
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: 'stream.unshift() after end event',
  ERR_STREAM_WRITE_AFTER_END: 'write after end',
};

module.exports = {
  streamError: (code) => nodeError(Error, code, messages[code]),
  nullValue: () => nodeError(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream'),
  afterDestroy: (call) => nodeError(Error, 'ERR_STREAM_DESTROYED', `Cannot call ${call} after a stream was destroyed`),
  afterFinish: (call) =>
    nodeError(Error, 'ERR_STREAM_ALREADY_FINISHED', `Cannot call ${call} after a stream was finished`),

  invalidReturn(expected, name, value) {
    const got = describeType(value).replace(/^an /, '');
    const message = `Expected ${expected} to be returned from the "${name}" function but got ${got}.`;
    return nodeError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  },

  // Keeps both errors when there are two.
  combineErrors(later, earlier) {
    if (!later || !earlier || later === earlier) return later || earlier;
    if (Array.isArray(earlier.errors)) {
      earlier.errors.push(later);
      return earlier;
    }
    return Object.assign(new AggregateError([earlier, later], earlier.message), { code: earlier.code });
  },
};
