const util = require('util');
const report = require('./fixtures/report.cjs');

const style = (format, text) => () => JSON.stringify(util.styleText(format, text, { validateStream: false }));
report(
  style('red', 'a'),
  style(['bold', 'red'], 'a\x1b[39mb\x1b[22mc\x1b[39m'),
  style('#f80', 'a'),
  style('#f8', 'a'),
  () => util.styleText('red', 'not a terminal'),
  () => util.stripVTControlCharacters('\x1b[1;31ma\x1b[0m \x1b]8;;http://a.test\x07link\x1b]8;;\x07'),
  () => util.toUSVString('a\ud800') === 'a\ufffd',
  () => util.diff('abc', 'adc'),
  () => util.diff(['a', 'b'], ['b', 'c']),
  () => util.parseEnv('# note\nexport B = 1 # why\r\nA="x\\ny"\nC=\'two\nlines\''),
  () => [util.getSystemErrorName(-2), util.getSystemErrorMessage(-2), util.getSystemErrorName(-9999), util.getSystemErrorMap().get(-4095)],
  () => util.getSystemErrorName(2),
  function caller() {
    return util.getCallSites(1).map(({ functionName, scriptName }) => [functionName, scriptName === __filename]);
  },
);
