const { format, formatWithOptions } = require('util');

const cyclic = {};
cyclic.self = cyclic;
class Named { toString() { return 'named'; } }
const values = ['12.5px', '', -0, 10n, null, undefined, Symbol('s'), [1, [2]], { a: { b: 1 } }, new Named(), new Date(0), Object.create(null), cyclic];
for (const specifier of 'sdifjoOc') {
  const results = values.map((value) => {
    try {
      return format(`%${specifier}`, value);
    } catch (error) {
      return error.name;
    }
  });
  console.log(specifier, JSON.stringify(results));
}
console.log([format(), format('%%'), format('%%', 1), format('%s %s', 'a'), format('%x %', 1), format(1, 'a', ['b']), format('%%%s%%', 'a')]);
console.log(JSON.stringify(formatWithOptions({ colors: true, numericSeparator: true }, '%d %s %O', 1000, 2000, 3000, 4000)));
