// A recursive mkdir makes a trip for each attempt, and rm looks twice.
const fs = require('fs');
const { folder, log, say, scene, settle } = require('../ordering/fixtures/ruler.cjs');

const tree = (name) => { fs.mkdirSync(`${folder}/${name}/a`, { recursive: true }); fs.writeFileSync(`${folder}/${name}/a/f`, ''); return `${folder}/${name}`; };
scene('mkdir', () => {
  fs.mkdir(`${folder}/one`, { recursive: true }, () => log('one level'));
  fs.mkdir(`${folder}/x/y/z`, { recursive: true }, () => log('three levels'));
  fs.mkdir(folder, { recursive: true }, () => log('existing'));
  fs.promises.mkdir(`${folder}/p/q`, { recursive: true }).then(() => log('two levels'));
});
scene('rm', () => settle('file', fs.promises.rm(`${tree('v')}/a/f`)));
