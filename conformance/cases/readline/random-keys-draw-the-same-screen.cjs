const { EventEmitter } = require('events');
const readline = require('readline');
const { runScenarios } = require('../stream/fixtures/scenarios.cjs');

process.env.TERM = 'xterm';
const TEXT = ['a', 'b', 'o', ' ', '.', 'é', '漢', '🎉', '\t', '\t', '\r', '\x7f'];
const CONTROL = [...'abefhklnpuwy'].map((letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60));
const ESCAPES = ['[A', '[A', '[B', '[C', '[D', '[H', '[F', '[3~', '[1;5C', '[1;5D', 'b', 'f', 'd', 'y', '\x7f'];

runScenarios(60, ({ below, pick }, log) => {
  const input = Object.assign(new EventEmitter(), { pause() {}, resume() {} });
  const output = Object.assign(new EventEmitter(), { columns: pick(8, 20, 80) });
  output.write = (text) => log(JSON.stringify(text));
  const words = ['about', 'above', '', 'able', 'book'];
  const rl = readline.createInterface({
    input,
    output,
    terminal: true,
    history: ['about one', 'b two', 'a three'],
    historySize: 4,
    removeHistoryDuplicates: below(2) === 0,
    completer: (line) => [words.filter((word) => word === '' || word.startsWith(line)), line],
  });
  rl.on('line', (line) => log('line', line));
  rl.prompt();
  for (let count = 0; count < 40; count++) {
    const key = pick(pick(...TEXT), pick(...TEXT), pick(...CONTROL), `\x1b${pick(...ESCAPES)}`);
    input.emit('data', key);
    log('>', JSON.stringify(key), JSON.stringify(rl.line), rl.cursor, rl.history);
  }
  rl.close();
});
