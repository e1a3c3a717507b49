const { run, read } = require('./fixtures/project.cjs')({
  'shot.js': () => {
    require('node:test')('odd `name`', (t) => {
      t.assert.snapshot({ text: '`${x}\\', value: process.argv[2] });
      t.assert.snapshot(5, { serializers: [(n) => n * 2] });
      t.assert.fileSnapshot(['whole'], 'shots/whole.json');
    });
  },
});

const keep = /^ℹ (pass|fail)|Missing snapshots|AssertionError/;
run(['shot.js', 'a'], { keep });
run(['--test-update-snapshots', 'shot.js', 'a'], { keep });
console.log(read('shot.js.snapshot'), read('shots/whole.json'));
run(['shot.js', 'a'], { keep });
run(['shot.js', 'b'], { keep });
