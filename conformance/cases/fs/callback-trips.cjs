// Each turn is one trip to the pool.
const fs = require('fs');
const { folder, log, say, scene } = require('../ordering/fixtures/ruler.cjs');

const file = `${folder}/file`;
fs.writeFileSync(`${folder}/empty`, '');
fs.writeFileSync(`${folder}/large`, Buffer.alloc(1200 * 1024));
scene('write', () => {
  fs.writeFile(file, 'text', say('writeFile'));
  fs.appendFile(`${file}2`, 'text', say('appendFile'));
  fs.writeFile(`${file}3`, '', say('write nothing'));
  fs.writeFile(`${file}4`, 'text', { flush: true }, say('flush'));
  fs.writeFile(`${folder}/no/file`, '', say('no folder'));
  fs.writeFile(fs.openSync(`${file}5`, 'w'), 'text', say('descriptor'));
});
scene('read', () => {
  for (const name of ['file', 'empty', 'large', 'missing', '.']) fs.readFile(`${folder}/${name}`, say(name));
  fs.readFile(file, 'utf8', say('utf8'));
  fs.readFile(file, { signal: AbortSignal.abort() }, say('aborted'));
  fs.read(fs.openSync(file), Buffer.alloc(0), 0, 0, 0, say('read nothing'));
  const controller = new AbortController();
  fs.readFile(file, { signal: controller.signal }, say('aborted later'));
  fs.writeFile(`${file}6`, 'x', { signal: controller.signal }, say('write aborted later'));
  controller.abort();
});
scene('descriptor', () => fs.readFile(fs.openSync(file), say('read')));
scene('paths', () => {
  fs.truncate(`${file}2`, 1, say('truncate'));
  fs.exists(file, say('exists'));
  fs.exists('\0', say('exists, invalid'));
  fs.copyFile(file, `${file}7`, say('copyFile'));
  fs.symlink(file, `${folder}/link`, say('symlink'));
  fs.readdir(folder, { withFileTypes: true }, say('readdir'));
  fs.realpath.native(file, () => log('realpath.native'));
  fs.mkdtemp(file, () => log('mkdtemp'));
});
scene('rm', () => {
  fs.rm(`${file}3`, say('rm'));
  fs.rm(`${file}9`, say('rm missing'));
  fs.rm(`${file}9`, { force: true }, say('rm forced'));
});
scene('opendir', () => {
  fs.mkdirSync(`${folder}/d/e`, { recursive: true });
  fs.opendir(`${folder}/d`, (error, dir) => {
    log('opendir');
    dir.read(say('read'));
    dir.read(say('read'));
    dir.close(say('close'));
  });
});
