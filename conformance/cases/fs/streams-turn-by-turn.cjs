// File streams open on a tick, and then make one trip at a time.
const fs = require('fs');
const { folder, log, say, scene, watch } = require('../ordering/fixtures/ruler.cjs');

const file = `${folder}/file`;
const [READ, WRITE] = ['ready end error close', 'ready drain finish error close'];
scene('write', () => {
  const stream = watch('out', fs.createWriteStream(file, { highWaterMark: 2 }), WRITE);
  for (const text of ['ab\n', 'cd\n']) stream.write(text, say(`wrote`));
  stream.end('ef', say('ended'));
});
scene('read', () => watch('in', fs.createReadStream(file, { highWaterMark: 5 }), `data ${READ}`));
scene('range', () => watch('in', fs.createReadStream(file, { start: 1, end: 2 }), `readable data ${READ}`).destroy());
scene('missing', () => watch('in', fs.createReadStream(`${file}2`), READ));
scene('copy', () => require('stream').pipeline(watch('in', fs.createReadStream(file), READ), watch('out', fs.createWriteStream(`${file}3`), WRITE), say('pipeline')));
scene('iterate', async () => {
  for await (const chunk of watch('in', fs.createReadStream(file), READ)) log(chunk);
  log('done');
});
scene('lines', async () => {
  const lines = watch('lines', require('readline').createInterface({ input: fs.createReadStream(file) }), 'line close');
  for await (const line of lines) log(line);
  log('done');
});
scene('of a handle', async () => {
  const handle = watch('handle', await fs.promises.open(file), 'close');
  watch('in', handle.createReadStream(), `data ${READ}`);
});
