// require('readline').
const { defineLazy, exportLazily, inherit } = require('internal/runtime');
const { validateFunction } = require('internal/validators');
const { BaseInterface, ask, askForPromise, open } = require('./interface.js');

function Interface(input, output, completer, terminal) {
  if (!(this instanceof Interface)) return new Interface(input, output, completer, terminal);
  open(this, input, output, completer, terminal);
  const given = this.completer;
  if (given && given.length !== 2) this.completer = (line, callback) => callback(null, given(line));
}
inherit(Interface, BaseInterface);

Interface.prototype.question = function question(query, options, callback) {
  if (typeof options === 'function') [options, callback] = [undefined, options];
  if (typeof callback === 'function') ask(this, query, options?.signal, callback);
};
Interface.prototype.question[Symbol.for('nodejs.util.promisify.custom')] = function question(query, options) {
  return askForPromise(this, query, options?.signal);
};

Interface.prototype._complete = function (line, callback) {
  validateFunction(this.completer, 'completer').call(this, line, callback);
};

module.exports = {
  Interface,
  createInterface: (input, output, completer, terminal) => new Interface(input, output, completer, terminal),
};
exportLazily(module.exports, require, {
  './cursor.js': ['clearLine', 'clearScreenDown', 'cursorTo', 'moveCursor'],
  './keypress.js': ['emitKeypressEvents'],
});
defineLazy(module.exports, 'promises', () => require('./promises.js'));
