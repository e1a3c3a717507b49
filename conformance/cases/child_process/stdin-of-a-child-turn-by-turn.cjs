// How piped input, its end and the queues interleave in a script that reads stdin.
const { execFileSync } = require('child_process');
const readers = {
  events: `for (const name of ['data', 'end', 'close']) process.stdin.on(name, () => say(name));`,
  iteration: `(async () => { for await (const chunk of process.stdin) say('chunk'); say('done'); })();`,
  lines: `require('readline').createInterface(process.stdin).on('line', say).on('close', () => say('close'));`,
};
const prelude = `const say = (text) => { console.log(text); queueMicrotask(() => console.log('  microtask')); process.nextTick(() => console.log('  tick')); };`;
for (const [name, reader] of Object.entries(readers)) {
  console.log(`${name}:\n${execFileSync(process.execPath, ['-e', prelude + reader], { input: 'a\nb\nc' })}`);
}
