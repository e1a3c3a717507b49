// Watchers report changes from the loop, and let the process end once closed.
const fs = require('node:fs');
const { once } = require('node:events');
const { show, tree } = require('./fixtures/sandbox.cjs');

async function firstChange(path, options, change) {
  const watcher = fs.watch(path, options);
  const changed = once(watcher, 'change');
  change();
  console.log(await changed);
  await new Promise((resolve) => watcher.on('close', resolve).close());
}

(async () => {
  tree({ 'dir/sub/file': '' });
  await firstChange('dir/sub/file', {}, () => fs.appendFileSync('dir/sub/file', 'x'));
  await firstChange('dir', 'buffer', () => fs.writeFileSync('dir/new', ''));
  await firstChange('dir', { recursive: true }, () => fs.writeFileSync('dir/sub/other', ''));
  await show('missing', () => fs.watch('missing'));
  await show('aborted', () => fs.promises.watch('dir', { signal: AbortSignal.abort() }).next());
  fs.watch('dir').unref();

  fs.watchFile('later', { interval: 1 }, (now, before) => {
    console.log('size', before.size, now.size);
    if (now.ino === 0) return fs.writeFileSync('draft', 'abc'), fs.renameSync('draft', 'later');
    fs.unwatchFile('later');
  });
})();
