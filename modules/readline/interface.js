// What the callback and promise interfaces share. Terminal editing is loaded only for a terminal.
// The methods with an underscore are the ones that packages replace, to hide a password for instance.
const EventEmitter = require('events');
const { abortError, invalidArgValue, nodeError } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const validators = require('internal/validators');
const { StringDecoder } = require('string_decoder');
const { kQuestion, splitLines, takePendingReturn } = require('./common.js');

const MIN_CRLF_DELAY = 100;
// The unfinished line. Joining only at its end keeps a very long line linear.
const kPieces = Symbol('line pieces');
const kIterator = Symbol('line iterator');
const editor = () => require('./editor.js');
const screen = () => require('./screen.js');
const onAbort = (signal, listener) => require('../events/shared.js').onAbort(signal, listener);
const isDumbTerminal = () => require('process').env.TERM === 'dumb';

function BaseInterface() {}
inherit(BaseInterface, EventEmitter);

function configure(rl, options) {
  const { completer, history = [], historySize = 30, tabSize = 8, escapeCodeTimeout = 500, output } = options;
  if (completer !== undefined && typeof completer !== 'function') throw invalidArgValue('completer', completer);
  if (!Number.isFinite(escapeCodeTimeout)) throw invalidArgValue('input.escapeCodeTimeout', escapeCodeTimeout);
  Object.assign(rl, {
    input: options.input,
    output,
    completer,
    escapeCodeTimeout,
    terminal: !!(options.terminal ?? output?.isTTY),
    tabSize: validators.validateUint32(tabSize, 'tabSize', 1),
    history: validators.validateArray(history, 'history'),
    historySize: validators.validateNumber(historySize, 'historySize', 0),
    historyIndex: -1,
    removeHistoryDuplicates: !!options.removeHistoryDuplicates,
    crlfDelay: Math.max(MIN_CRLF_DELAY, options.crlfDelay || 0),
    isCompletionEnabled: true,
    line: '',
    _prompt: options.prompt ?? '> ',
    _decoder: new StringDecoder('utf8'),
    [kPieces]: [],
    _sawReturnAt: 0,
    [kQuestion]: null,
  });
}

function open(rl, input, output, completer, terminal) {
  const options = input?.input ? input : { input, output, completer, terminal };
  const signal = validators.validateAbortSignal(options.signal, 'options.signal');
  EventEmitter.call(rl);
  configure(rl, options);
  const undo = [];
  function listen(emitter, type, listener) {
    emitter.on(type, listener);
    undo.push(() => emitter.removeListener(type, listener));
  }

  listen(rl.input, 'error', (error) => rl.emit('error', error));
  if (rl.terminal) {
    rl.cursor = 0;
    require('./keypress.js').emitKeypressEvents(rl.input, rl);
    listen(rl.input, 'keypress', (text, key) => rl._ttyWrite(text, key));
    rl._setRawMode(true);
    if (rl.output != null) listen(rl.output, 'resize', () => rl._refreshLine());
  } else {
    listen(rl.input, 'data', (data) => rl._normalWrite(data));
  }
  listen(rl.input, 'end', () => {
    const unfinished = rl.terminal ? rl.line : rl[kPieces].join('');
    if (unfinished) rl.emit('line', unfinished);
    rl.close();
  });
  if (signal?.aborted) nextTick(() => rl.close());
  else if (signal) undo.push(onAbort(signal, () => rl.close()));
  rl.once('close', () => undo.forEach((each) => each()));
  rl.input.resume();
}

function checkOpen(rl) {
  if (rl.closed) throw nodeError(Error, 'ERR_USE_AFTER_CLOSE', 'readline was closed');
}

function takeQuestion(rl) {
  const question = rl[kQuestion];
  rl[kQuestion] = null;
  question?.ignoreSignal?.();
  if (question) rl.setPrompt(question.formerPrompt);
  return question;
}

function ask(rl, query, signal, answer, reject) {
  if (validators.validateAbortSignal(signal, 'options.signal')?.aborted) return reject?.(abortError(signal.reason));
  checkOpen(rl);
  if (!rl[kQuestion]) {
    function cancel() {
      takeQuestion(rl);
      rl.clearLine();
      reject?.(abortError(signal.reason));
    }
    rl[kQuestion] = { answer, reject, formerPrompt: rl._prompt, ignoreSignal: signal && onAbort(signal, cancel) };
    rl.setPrompt(query);
  }
  return rl.prompt();
}

const askForPromise = (rl, query, signal) => new Promise((resolve, reject) => ask(rl, query, signal, resolve, reject));

Object.assign(BaseInterface.prototype, {
  getPrompt() {
    return this._prompt;
  },

  setPrompt(prompt) {
    this._prompt = prompt;
  },

  prompt(preserveCursor) {
    if (this.paused) this.resume();
    if (!this.terminal || isDumbTerminal()) return this._writeToOutput(this._prompt);
    if (!preserveCursor) this.cursor = 0;
    return this._refreshLine();
  },

  write(data, key) {
    checkOpen(this);
    if (this.paused) this.resume();
    if (this.terminal) this._ttyWrite(data, key);
    else this._normalWrite(data);
  },

  pause() {
    checkOpen(this);
    if (this.paused) return undefined;
    this.input.pause();
    this.paused = true;
    this.emit('pause');
    return this;
  },

  resume() {
    checkOpen(this);
    if (!this.paused) return undefined;
    this.input.resume();
    this.paused = false;
    this.emit('resume');
    return this;
  },

  close() {
    if (this.closed) return;
    this.pause();
    if (this.terminal) this._setRawMode(false);
    this.closed = true;
    this.emit('close');
  },

  // Leaves the current line on the screen and starts an empty one.
  clearLine() {
    this._moveCursor(Infinity);
    this._writeToOutput('\r\n');
    this.line = '';
    this.cursor = this.prevRows = 0;
  },

  getCursorPos() {
    return this._getDisplayPos(this._prompt + this.line.slice(0, this.cursor));
  },

  _writeToOutput(text) {
    validators.validateString(text, 'stringToWrite');
    this.output?.write(text);
  },

  _setRawMode(mode) {
    const former = this.input.isRaw;
    this.input.setRawMode?.(mode);
    return former;
  },

  _onLine(line) {
    if (this[kQuestion]) takeQuestion(this).answer(line);
    else this.emit('line', line);
  },

  _normalWrite(data) {
    if (data === undefined) return;
    let text = this._decoder.write(data);
    if (text === '') return;
    if (takePendingReturn(this) && text[0] === '\n') text = text.slice(1);
    if (text.endsWith('\r')) this._sawReturnAt = Date.now();
    const lines = splitLines(text);
    const unfinished = lines.pop();
    if (lines.length > 0) lines[0] = this[kPieces].splice(0).join('') + lines[0];
    this[kPieces].push(unfinished);
    for (let i = 0; i < lines.length; i++) this._onLine(lines[i]);
  },

  _ttyWrite(text, key) {
    editor().handleKey(this, text, key ?? {}, isDumbTerminal());
  },

  _insertString(text) {
    screen().insert(this, text);
  },

  _refreshLine() {
    screen().redraw(this);
  },

  _moveCursor(distance) {
    screen().moveBy(this, distance);
  },

  _getDisplayPos(text) {
    return screen().positionAfter(this, text);
  },

  [Symbol.asyncIterator]() {
    const options = { close: ['close'], highWaterMark: 1024 };
    return (this[kIterator] ??= require('../events/shared.js').iterateEvents(this, 'line', options, (args) => args[0]));
  },

  [Symbol.dispose]() {
    this.close();
  },
});
BaseInterface.prototype._getCursorPos = BaseInterface.prototype.getCursorPos;

Object.defineProperty(BaseInterface.prototype, 'columns', {
  configurable: true,
  get() {
    return this.output?.columns || Infinity;
  },
});

module.exports = { BaseInterface, open, ask, askForPromise };
