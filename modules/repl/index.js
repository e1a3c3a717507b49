// require('repl').
const { notSupported } = require('internal/errors');
const process = require('process');
const { Interface } = require('readline');
const { inspect } = require('internal/inspect');
const { runInterruptibly } = require('../vm/shared.js');
const { defaultCommands } = require('./commands.js');
const { complete } = require('./complete.js');

class REPLServer extends Interface {
  commands = { __proto__: null, ...defaultCommands };
  // There is one realm, so this REPL always works in the global one.
  context = globalThis;
  #prompt;
  #unfinished = '';
  #waiting = []; // lines that arrived during an await
  #busy = false;
  #ended = false;
  #count = 0;
  #interrupts = 0;

  constructor(options = {}) {
    if (typeof options === 'string') options = { prompt: options };
    if (options.eval) throw notSupported('The eval option of repl.start()');
    const { input = process.stdin, output = process.stdout, prompt = '> ' } = options;
    super({ completer: complete, historySize: 1000, ...options, input, output, prompt });
    const colors = options.useColors ?? (this.terminal && output.hasColors?.());
    this.writer = options.writer ?? ((value) => inspect(value, { colors, showProxy: true }));
    this.#prompt = prompt;
    binding.exposeCommonJS();
    this.on('line', (line) => this.#accept(line));
    this.on('SIGINT', () => this.#interrupt());
    this.on('close', () => {
      this.#ended = true;
      this.#continue();
    });
    this.displayPrompt();
  }

  defineCommand(keyword, command) {
    this.commands[keyword] = typeof command === 'function' ? { action: command } : command;
  }

  displayPrompt(preserveCursor) {
    if (this.#ended) return;
    this.setPrompt(this.#unfinished ? '| ' : this.#prompt);
    this.prompt(preserveCursor);
  }

  clearBufferedCommand() {
    this.#unfinished = '';
  }

  reportError(error) {
    const text = withoutOwnFrames(this.writer(error)).replace(/^REPL\d+:\d+\n/, '');
    this.output.write(`Uncaught${text.includes('\n') ? ':\n' : ' '}${text}\n`);
    globalThis._error = error;
  }

  #accept(line) {
    this.#interrupts = 0;
    this.#waiting.push(line);
    this.#continue();
  }

  #continue() {
    while (!this.#busy && this.#waiting.length > 0) this.#run(this.#waiting.shift());
    if (this.#ended && !this.#busy) this.emit('exit');
  }

  #run(line) {
    const [, keyword, rest] = /^\s*\.([a-z]\w*)\s*(.*)$/i.exec(line) ?? [];
    if (keyword in this.commands) return this.commands[keyword].action.call(this, rest);
    const text = `${this.#unfinished}${line}\n`;
    if (keyword && !this.#unfinished) this.output.write('Invalid REPL keyword\n');
    else if (binding.isIncomplete(text)) this.#unfinished = text;
    else if (text.trim() !== '') return this.evaluate(text);
    this.displayPrompt();
  }

  evaluate(text) {
    this.#unfinished = '';
    const finish = (report) => (outcome) => {
      report(outcome);
      this.displayPrompt();
    };
    const print = finish(([value]) => this.output.write(`${withoutOwnFrames(this.writer((globalThis._ = value)))}\n`));
    const fail = finish((error) => this.reportError(error));
    let result;
    try {
      result = this.#withSignals(() => evaluateLine(`REPL${++this.#count}`, text));
      if (Array.isArray(result)) return print(result);
    } catch (error) {
      return fail(error);
    }
    const turn = (this.#busy = {});
    const ifStillWanted = (report) => (outcome) => {
      if (this.#busy !== turn) return;
      this.#busy = false;
      report(outcome);
      this.#continue();
    };
    result.then(ifStillWanted(print), ifStillWanted(fail));
  }

  // Raw mode would swallow the Ctrl-C that ends an endless loop.
  #withSignals(body) {
    const wasRaw = this.input.isRaw;
    if (wasRaw) this.input.setRawMode(false);
    try {
      return runInterruptibly(body, { breakOnSigint: true });
    } finally {
      if (wasRaw) this.input.setRawMode(true);
    }
  }

  #interrupt() {
    const wasEmpty = this.line === '' && !this.#unfinished && !this.#busy;
    if (wasEmpty && ++this.#interrupts > 1) return this.close();
    this.clearLine();
    if (wasEmpty) this.output.write('(To exit, press Ctrl+C again or Ctrl+D or type .exit)\n');
    [this.#unfinished, this.#busy, this.#waiting] = ['', false, []];
    this.displayPrompt();
  }
}

// The frames of the REPL's own lines tell the user nothing.
function withoutOwnFrames(text) {
  return text.replace(/\n.{0,5} {4,}at (REPL\d+|.*\bnode:).*?( \{)?(?=\n|$)/g, '$2');
}

// Takes `{ a: 1 }` for an object, as people mean it, and not for a block.
function evaluateLine(name, text) {
  if (/^\s*\{/.test(text) && !/;\s*$/.test(text) && isExpression(text)) text = `(${text})`;
  return binding.evaluate(name, text);
}

function isExpression(text) {
  try {
    return Boolean(new Function(`async () => (${text})`));
  } catch {
    return false;
  }
}

module.exports = { REPLServer, start: (options) => new REPLServer(options) };
