const { run } = require('./fixtures/project.cjs')({
  'real.mjs': "export const who = 'real'; export default 'real default';",
  'real.cjs': "exports.who = 'real';",
  'mocks.mjs': `
    import { createRequire } from 'node:module';
    import { mock } from 'node:test';
    const require = createRequire(import.meta.url);
    const object = { size: 1 };
    const { mock: size } = mock.property(object, 'size', 2);
    size.mockImplementationOnce(9, 1);
    console.log(object.size, object.size, (object.size = 3), object.size, size.accesses.map(({ type }) => type));
    mock.module('./real.mjs', { namedExports: { who: 'mocked' }, defaultExport: 'mocked default' });
    mock.module('./real.cjs', { namedExports: { who: 'mocked' } });
    mock.module('node:os', { namedExports: { EOL: 'mocked' } });
    async function show() {
      const { who, default: fallback } = await import('./real.mjs');
      console.log(object.size, who, fallback, require('./real.cjs').who, [require('os').EOL, (await import('node:os')).EOL]);
    }
    await show();
    mock.reset();
    await show();`,
});

run(['--experimental-test-module-mocks', 'mocks.mjs']);
