// How long import() takes, by what it loads.
const { scene, settle } = require('./lib/ruler.cjs');

scene('built-in', () => settle('import', import('node:path')));
scene('built-in again', () => settle('import', import('node:path')));
scene('file', () => settle('import', import('./fixtures/plain.mjs')));
scene('file again', () => settle('import', import('./fixtures/plain.mjs')));
scene('commonjs', () => settle('import', import('./fixtures/common.cjs')));
scene('with a dependency that awaits', () => settle('import', import('./fixtures/after-quick.mjs')));
scene('missing', () => settle('import', import('./fixtures/missing.mjs')));
scene('broken', () => settle('import', import('./fixtures/broken.mjs')));
scene('data', () => settle('import', import('data:text/javascript,console.log("data runs")')));
