// Walks over a tree go back to the loop at each step, so other work gets in between.
const fs = require('fs');
const { folder, log, scene, settle } = require('../ordering/fixtures/ruler.cjs');

function tree(name) {
  fs.mkdirSync(`${folder}/${name}/a/b`, { recursive: true });
  fs.mkdirSync(`${folder}/${name}/c`);
  for (const file of ['f', 'a/g', 'a/h']) fs.writeFileSync(`${folder}/${name}/${file}`, '');
  return `${folder}/${name}`;
}
const busy = (turns) => turns > 0 && setImmediate(() => { log('.'); busy(turns - 1); });
scene('readdir', () => {
  const root = tree('r');
  for (const withFileTypes of [false, true]) {
    fs.readdir(root, { recursive: true, withFileTypes }, (error, found) => log('callback', withFileTypes, found.length));
    fs.promises.readdir(root, { recursive: true, withFileTypes }).then((found) => log('promise', withFileTypes, found.length));
  }
});
scene('opendir', async () => {
  for await (const entry of await fs.promises.opendir(tree('d'))) log(entry.constructor.name);
  log('done');
});
scene('rm', () => { fs.rm(tree('s'), { recursive: true }, () => log('callback')); 
settle('promise', fs.promises.rm(tree('t'), { recursive: true }));
fs.mkdirSync(`${folder}/e`); fs.rm(`${folder}/e`, { recursive: true }, () => log('empty'));
busy(18); });
scene('realpath', () => {
  for (const path of ['/dev/null', '/dev/absent/x', '/dev', '/']) fs.realpath(path, () => log(path));
  fs.realpath.native('/dev/null', () => log('native'));
});
// How many turns these take depends on where the folder is.
scene('realpath through a link', () => {
  const root = fs.realpathSync(tree('u'));
  fs.symlinkSync('c', `${root}/link`);
  fs.symlinkSync('absent', `${root}/broken`);
  fs.symlinkSync('circle', `${root}/circle`);
  for (const path of ['link/../link', 'broken', 'circle', 'a/b', 'f']) {
    fs.realpath(`${root}/${path}`, (error, found) => console.log(' ', path, error ? `${error.code} ${error.syscall}` : found.slice(root.length)));
  }
});
