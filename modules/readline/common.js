// What the interface shares with the terminal's editor.
const { abortError } = require('internal/errors');

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
const kQuestion = Symbol('question');

// Closes on Ctrl+C or Ctrl+D. A promised answer will then never come.
function closeByKey(rl, keys) {
  rl.close();
  rl[kQuestion]?.reject?.(Object.assign(abortError(), { message: `Aborted with ${keys}` }));
}

// Whether a line feed now would be the second half of a CRLF that came in two parts.
function takePendingReturn(rl) {
  const pending = rl._sawReturnAt > 0 && Date.now() - rl._sawReturnAt <= rl.crlfDelay;
  rl._sawReturnAt = 0;
  return pending;
}

// Splitting on a string is far quicker than on a pattern, and most text allows it.
function splitLines(text) {
  const onlyFeeds = !text.includes('\r') && !text.includes('\u2028') && !text.includes('\u2029');
  return text.split(onlyFeeds ? '\n' : LINE_BREAK);
}

module.exports = { kQuestion, closeByKey, splitLines, takePendingReturn };
