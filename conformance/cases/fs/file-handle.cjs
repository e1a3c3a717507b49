// A FileHandle finishes what is under way before it closes, and refuses more afterwards.
const fs = require('node:fs/promises');
const { Readable } = require('node:stream');
const { show } = require('./fixtures/sandbox.cjs');

(async () => {
  const handle = await fs.open('file', 'w+');
  await handle.writeFile(Readable.from(['one\r\n', Buffer.from('two\n')]));
  await handle.appendFile('three');
  console.log(await handle.read(Buffer.alloc(3), 0, 3, 5), (await handle.stat()).size);
  const late = handle.write('!');
  await handle.close();
  console.log(await late, handle.fd);
  await show('closed', () => handle.stat());
  await handle.close();

  const again = await fs.open('file');
  again.on('close', () => console.log('closed by its stream'));
  for await (const line of again.readLines()) console.log([line]);
  await show('aborted', () => fs.readFile('file', { signal: AbortSignal.abort() }));
})();
