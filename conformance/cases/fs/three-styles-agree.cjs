// Each operation gives the same value, or the same error, in its sync, callback and promise forms.
const fs = require('node:fs');
const { promisify } = require('node:util');
const { show } = require('./fixtures/sandbox.cjs');

const styles = {
  sync: (name, ...args) => fs[`${name}Sync`](...args),
  callback: (name, ...args) => promisify(fs[name])(...args),
  promise: (name, ...args) => fs.promises[name](...args),
};
const steps = [
  ['mkdir', 'dir'], ['mkdir', 'dir'], ['mkdir', 'no/such'], ['writeFile', 'dir/é 🎉.txt', 'one'],
  ['appendFile', 'dir/é 🎉.txt', '2074776f', 'hex'], ['readFile', 'dir/é 🎉.txt', 'utf8'],
  ['writeFile', 'dir/é 🎉.txt', '', { flag: 'wx' }], ['copyFile', 'dir/é 🎉.txt', 'copy'], ['copyFile', 'copy', 'copy'],
  ['copyFile', 'dir/é 🎉.txt', 'copy', fs.constants.COPYFILE_EXCL], ['truncate', 'copy', 2], ['readFile', 'copy'],
  ['link', 'copy', 'hard'], ['symlink', 'copy', 'soft'], ['readlink', 'soft'], ['readlink', 'copy'],
  ['rename', 'hard', 'dir/moved'], ['rename', 'hard', 'x'], ['readdir', 'dir'], ['readdir', 'copy'], ['readFile', 'missing'],
  ['access', 'missing'], ['rmdir', 'dir'], ['rm', 'dir'], ['rm', 'missing'], ['rm', 'missing', { force: true }],
  ['rm', 'dir', { recursive: true }], ['unlink', 'copy'], ['stat', 'soft'], ['unlink', 'soft'], ['readdir', '.'],
];
(async () => {
  for (const [style, call] of Object.entries(styles)) {
    for (const step of steps) await show(`${style} ${step[0]}`, () => call(...step));
  }
})();
