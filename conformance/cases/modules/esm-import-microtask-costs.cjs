// How long import() takes, by what it loads.
const { scene, settle } = require('../ordering/fixtures/ruler.cjs');

scene('built-in', () => settle('import', import('node:path')));
scene('built-in again', () => settle('import', import('node:path')));
scene('file', () => settle('import', import('./fixtures/graph/plain.mjs')));
scene('file again', () => settle('import', import('./fixtures/graph/plain.mjs')));
scene('commonjs', () => settle('import', import('./fixtures/graph/common.cjs')));
scene('with a dependency that awaits', () => settle('import', import('./fixtures/graph/after-quick.mjs')));
scene('missing', () => settle('import', import('./fixtures/graph/missing.mjs')));
scene('broken', () => settle('import', import('./fixtures/graph/broken.mjs')));
scene('data', () => settle('import', import('data:text/javascript,console.log("data runs")')));
