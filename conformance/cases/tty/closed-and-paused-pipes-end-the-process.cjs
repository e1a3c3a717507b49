const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { text } = require('node:stream/consumers');

(async () => {
  const writer = spawn(process.execPath, ['-e', 'setInterval(() => process.stdout.write("y\\n"), 1)']);
  const complaint = text(writer.stderr);
  await once(writer.stdout, 'data');
  writer.stdout.destroy();
  console.log(await once(writer, 'exit'), (await complaint).includes('write EPIPE'));

  const reader = spawn(process.execPath, ['-e', 'process.stdin.once("data", () => setImmediate(() => process.stdin.pause()))']);
  reader.stdin.write('left open');
  console.log(await once(reader, 'exit'));
})();
