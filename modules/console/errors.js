// A failed write is followed by an 'error' event, which would end the program.
exports.absorbError = function absorbError(stream) {
  if (!stream._writableState?.errorEmitted && stream.listenerCount?.('error') === 0) {
    stream.once('error', () => {});
  }
};
