// require('readline/promises').
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateBoolean, validateInteger } = require('internal/validators');
const { isWritable } = require('../stream/shared.js');
const { codes } = require('./cursor.js');
const { BaseInterface, askForPromise, open } = require('./interface.js');

class Interface extends BaseInterface {
  constructor(input, output, completer, terminal) {
    super();
    open(this, input, output, completer, terminal);
  }

  question(query, options = undefined) {
    return askForPromise(this, query, options?.signal);
  }

  _complete(line, callback) {
    new Promise((resolve) => resolve(this.completer(line))).then((result) => callback(null, result), callback);
  }
}

// Collects cursor movements, to be written at once.
class Readline {
  #stream;
  #autoCommit;
  #pending = '';

  constructor(stream, options = undefined) {
    if (!isWritable(stream)) throw invalidArgType('stream', 'Writable', stream);
    this.#stream = stream;
    this.#autoCommit = validateBoolean(options?.autoCommit ?? false, 'options.autoCommit');
  }

  #add(code) {
    if (this.#autoCommit && code) nextTick(() => this.#stream.write(code));
    else this.#pending += code;
    return this;
  }

  cursorTo(x, y = undefined) {
    return this.#add(codes.cursorTo(validateInteger(x, 'x'), y == null ? undefined : validateInteger(y, 'y')));
  }

  moveCursor(dx, dy) {
    return dx || dy ? this.#add(codes.moveCursor(validateInteger(dx, 'dx'), validateInteger(dy, 'dy'))) : this;
  }

  clearLine(dir) {
    return this.#add(codes.clearLine(validateInteger(dir, 'dir', -1, 1)));
  }

  clearScreenDown() {
    return this.#add(codes.clearScreenDown());
  }

  commit() {
    return new Promise((resolve) => {
      this.#stream.write(this.#pending, resolve);
      this.#pending = '';
    });
  }

  rollback() {
    this.#pending = '';
    return this;
  }
}

const createInterface = (input, output, completer, terminal) => new Interface(input, output, completer, terminal);

module.exports = { Interface, Readline, createInterface };
