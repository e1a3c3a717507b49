// The REPL that `minijs` starts by itself: it keeps its history, and outlives uncaught errors.
const fs = require('fs');
const process = require('process');
const { start } = require('./index.js');

// An empty MINIJS_REPL_HISTORY keeps none.
const historyFile =
  process.stdin.isTTY && (process.env.MINIJS_REPL_HISTORY ?? `${require('os').homedir()}/.minijs_history`);

function readHistory() {
  if (!historyFile || !fs.existsSync(historyFile)) return [];
  return fs.readFileSync(historyFile, 'utf8').split('\n').filter(Boolean);
}

function saveHistory(lines) {
  try {
    fs.writeFileSync(historyFile, `${lines.join('\n')}\n`, { mode: 0o600 });
  } catch (error) {
    repl.off('history', saveHistory);
    process.stdout.write(`History will not be saved: ${error.message}\n`);
  }
}

process.stdout.write(
  `Welcome to minijs v${process.versions.minijs} (Node.js ${process.version}).\nType ".help" for more information.\n`,
);
const repl = start({ history: readHistory() });
if (historyFile) repl.on('history', saveHistory);
repl.on('exit', () => repl.terminal && process.exit());
process.setUncaughtExceptionCaptureCallback((error) => {
  repl.reportError(error);
  repl.displayPrompt();
});
