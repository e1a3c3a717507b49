// File streams honour ranges and flags, and report in Node's order.
const fs = require('node:fs');
const { pipeline } = require('node:stream/promises');
require('./fixtures/sandbox.cjs');

function events(stream) {
  const seen = [];
  for (const name of ['open', 'ready', 'end', 'finish', 'error']) stream.on(name, (value) => seen.push(value?.code ?? name));
  return new Promise((resolve) => stream.on('close', () => resolve(seen.join(' '))));
}

(async () => {
  const output = fs.createWriteStream('file');
  for (const part of ['0123', '45€', '6789']) output.write(part);
  console.log(output.pending, await events(output.end()), output.bytesWritten);
  console.log(await fs.createReadStream('file', { start: 4, end: 9, highWaterMark: 3, encoding: 'utf8' }).toArray());
  console.log(await events(fs.createWriteStream('file', { flags: 'r+', start: 1 }).end('__')), fs.readFileSync('file', 'utf8'));
  console.log(await events(fs.createReadStream('missing')), '|', await events(fs.createReadStream('.').resume()));
  fs.writeFileSync('big', Buffer.alloc(1_200_000, 'abc'));
  await pipeline(fs.createReadStream('big'), fs.createWriteStream('copy'));
  console.log((await fs.promises.readFile('copy')).equals(fs.readFileSync('big')));
})();
