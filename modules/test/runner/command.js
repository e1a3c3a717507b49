// minijs --test.
const process = require('process');
const { AbortController } = require('../../events/shared.js');
const { openOutput } = require('../reporters/output.js');
const { optionsFromFlags } = require('../settings.js');
const { readOptions } = require('./options.js');
const { runFiles } = require('./run.js');

// imports are those of --import, which belong in the process that runs the tests.
async function main(globPatterns, imports) {
  const interruption = new AbortController();
  const options = readOptions({ ...optionsFromFlags(), globPatterns, signal: interruption.signal });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  const output = openOutput();
  if (options.isolation === 'none') for (const name of imports) await binding.importFrom(`${options.cwd}/`, name);
  try {
    await runFiles(options, (type, data) => {
      if (type === 'test:summary' && !data.success) process.exitCode = 1;
      output.emit(type, data);
    });
  } catch (error) {
    if (error?.code !== 'ERR_TEST_FILES_NOT_FOUND') throw error;
    process.stderr.write(`${error.message}\n`);
    process.exit(1);
  }
  await output.close();
  if (options.forceExit || interruption.signal.aborted) process.exit();
}

module.exports = { main };
