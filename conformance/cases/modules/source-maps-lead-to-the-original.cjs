const { SourceMap, findSourceMap, getSourceMapsSupport, setSourceMapsSupport, stripTypeScriptTypes } = require('node:module');

const payload = { version: 3, sources: ['../src/é.ts'], names: ['fail'], mappings: 'AAAA,kBAoBIA;;AAAJ;' };
const code = 'exports.stack = ( new Error().stack);\n//# sourceMappingURL=';
const p = require('./fixtures/project.cjs')({
  'out/file.cjs': `${code}file.map`, 'out/file.map': payload, 'out/lost.cjs': `${code}lost.map`,
  'out/inline.cjs': `${code}data:application/json;base64,${Buffer.from(JSON.stringify(payload)).toString('base64')}`,
  'main.cjs': `for (const name of ['file', 'inline', 'lost']) {
    console.log(require('./out/' + name + '.cjs').stack.split('\\n')[1]);
  }
  console.log(process.sourceMapsEnabled);`,
});

const map = new SourceMap(payload);
console.log(map.findEntry(0, 17), map.findEntry(1, 5), map.findOrigin(1, 21), map.findOrigin(3, 2), map.findEntry(-1, 0));
console.log(p.clean(p.run(['--enable-source-maps', 'main.cjs']).stdout), p.clean(p.run(['main.cjs']).stdout));

setSourceMapsSupport(true);
p.require('./out/file.cjs');
console.log(getSourceMapsSupport(), p.clean(findSourceMap(`${p.root}/out/file.cjs`).payload.sources), findSourceMap('/none.js'));
console.log(eval(stripTypeScriptTypes('const a: number = 1;\n(a as number) + 1')));
