// The promise API has its own numbers of trips.
const fs = require('fs');
const { folder, log, scene, settle, watch } = require('../ordering/fixtures/ruler.cjs');

const { promises } = fs;
const file = `${folder}/file`;
fs.writeFileSync(`${folder}/empty`, '');
fs.writeFileSync(`${folder}/large`, Buffer.alloc(1200 * 1024));
scene('write', () => {
  settle('writeFile', promises.writeFile(file, 'text'));
  settle('appendFile', promises.appendFile(`${file}2`, 'text'));
  settle('nothing', promises.writeFile(`${file}3`, ''));
  settle('flush', promises.writeFile(`${file}4`, 'text', { flush: true }));
  settle('iterable', promises.writeFile(`${file}5`, ['a', 'b']));
  settle('large', promises.writeFile(`${file}6`, Buffer.alloc(1200 * 1024)));
});
scene('read', () => {
  for (const name of ['file', 'empty', 'large', 'missing', '.']) settle(name, promises.readFile(`${folder}/${name}`));
  settle('utf8', promises.readFile(file, 'utf8'));
  settle('truncate', promises.truncate(`${file}2`));
  settle('stat', promises.stat(file));
  settle('access', promises.access(file));
  promises.realpath(file).then(() => log('realpath'));
});
scene('refused at once', () => {
  settle('stat', promises.stat(1.5));
});
scene('handle', async () => {
  const handle = watch('handle', await promises.open(file, 'r+'), 'close');
  log('open');
  settle('read', handle.read());
  settle('stat', handle.stat());
  settle('readFile', handle.readFile());
  await settle('close', handle.close());
  settle('close again', handle.close());
  settle('closed', handle.stat());
});
scene('opendir', async () => {
  fs.mkdirSync(`${folder}/d/e`, { recursive: true });
  for await (const entry of await promises.opendir(`${folder}/d`)) log(entry.name);
  log('done');
});
