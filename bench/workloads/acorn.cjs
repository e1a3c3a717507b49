// Parses acorn's own source.
const acorn = require('acorn');

const source = require('fs').readFileSync(require.resolve('acorn'), 'utf8');
if (acorn.parse(source, { ecmaVersion: 2022, locations: true }).end !== source.length)
  throw new Error('the tree is cut short');
