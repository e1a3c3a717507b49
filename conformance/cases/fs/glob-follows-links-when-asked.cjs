const fs = require('fs');
const os = require('os');
const path = require('path');

const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'glob-'));
process.chdir(cwd);
fs.mkdirSync('start/inner', { recursive: true });
fs.mkdirSync('other');
fs.writeFileSync('other/found', '');
fs.symlinkSync('../other', 'start/link');
fs.symlinkSync('..', 'start/inner/up');
fs.symlinkSync('../start', 'other/back');
fs.symlinkSync('absent', 'start/broken');

async function main() {
  for (const followSymlinks of [false, true]) {
    console.log(fs.globSync('start/**', { followSymlinks }).sort());
    for await (const match of fs.promises.glob('start/**/found', { followSymlinks })) console.log(match);
  }
  try {
    fs.globSync('*', { followSymlinks: 1 });
  } catch (error) {
    console.log(error.message);
  }
  fs.rmSync(cwd, { recursive: true });
}
main();
