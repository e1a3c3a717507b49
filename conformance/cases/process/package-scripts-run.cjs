const { cwd, run } = require('../test_runner/fixtures/project.cjs')({
  'package.json': JSON.stringify({
    scripts: { show: 'tool', where: 'pwd; echo $NODE_RUN_SCRIPT_NAME "$NODE_RUN_PACKAGE_JSON_PATH"' },
  }),
  'node_modules/.bin/tool': '#!/bin/sh\nprintf "[%s]" "$@"',
  'deep/file.txt': '',
});

run(['--run', 'show', '--', 'two words', '$HOME', '--flag']);
run(['--run', 'where'], { cwd: `${cwd}/deep` });
run(['--run', 'absent']);
