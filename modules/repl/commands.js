// What a line that starts with a dot can do. Each action runs with the REPLServer as `this`.
exports.defaultCommands = {
  break: {
    help: 'Drop the unfinished input',
    action() {
      this.clearBufferedCommand();
      this.displayPrompt();
    },
  },
  exit: {
    help: 'Exit the REPL',
    action() {
      this.close();
    },
  },
  help: {
    help: 'Print this help',
    action() {
      for (const keyword of Object.keys(this.commands).sort()) {
        this.output.write(`.${keyword.padEnd(9)}${this.commands[keyword].help ?? ''}\n`);
      }
      this.output.write('\nPress Ctrl+C to drop the current expression, Ctrl+D to exit\n');
      this.displayPrompt();
    },
  },
  load: {
    help: 'Run a file as if it were typed',
    action(file) {
      let text;
      try {
        text = require('fs').readFileSync(file, 'utf8');
      } catch (error) {
        this.output.write(`Failed to load: ${error.message}\n`);
        return this.displayPrompt();
      }
      this.evaluate(text);
    },
  },
};
