// How messages lie in the channel's bytes: one line of JSON each.
const { Buffer } = require('buffer');

const NEWLINE = 10;

class JSONLines {
  #unfinished = [];

  encode(message) {
    return `${JSON.stringify(message)}\n`;
  }

  /** Returns the messages that chunk completes. */
  decode(chunk) {
    const end = chunk.lastIndexOf(NEWLINE);
    if (end < 0) {
      this.#unfinished.push(chunk);
      return [];
    }
    const text = Buffer.concat([...this.#unfinished, chunk.subarray(0, end)]).toString();
    this.#unfinished = [chunk.subarray(end + 1)];
    return text.split('\n').map((line) => JSON.parse(line));
  }
}

/** serialization: 'advanced'. Node uses V8's format here, so both ends must be minijs. */
class GraphLines extends JSONLines {
  encode(message) {
    return super.encode(require('../internal/graph.js').flatten(message));
  }

  decode(chunk) {
    return super.decode(chunk).map(require('../internal/graph.js').rebuild);
  }
}

exports.formats = { json: JSONLines, advanced: GraphLines };
