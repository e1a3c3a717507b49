// Checks the options of run(), and fills in their defaults.
const { invalidArgValue, notSupported } = require('internal/errors');
const check = require('internal/validators');
const process = require('process');
const { limitsOf } = require('../attempt.js');
const { toPattern } = require('../settings.js');

const LACKING = ['coverage', 'inspectPort', 'randomize', 'randomSeed', 'rerunFailuresFilePath'];

function texts(list, name) {
  return check.validateArray(list, name).map((text, at) => check.validateString(text, `${name}[${at}]`));
}

function patterns(given, name) {
  if (given == null) return [];
  return Array.isArray(given) ? given.map((one, at) => toPattern(one, `${name}[${at}]`)) : [toPattern(given, name)];
}

function concurrencyOf(given) {
  if (given === true) return Math.max(require('os').availableParallelism() - 1, 1);
  return given == null || given === false ? 1 : check.validateUint32(given, 'options.concurrency', 1);
}

function validateShard(shard) {
  const { index, total } = check.validateObject(shard, 'options.shard');
  check.validateInteger(total, 'options.shard.total', 1);
  check.validateInteger(index, 'options.shard.index', 1, total);
}

function readOptions(given = {}) {
  check.validateObject(given, 'options');
  const { files, globPatterns, shard, setup, globalSetupPath, env } = given;
  const { cwd = process.cwd(), isolation = 'process', argv = [], execArgv = [] } = given;
  for (const name of LACKING) if (given[name]) throw notSupported(`The ${name} option of run()`);
  for (const name of ['forceExit', 'only', 'watch']) check.validateBoolean(given[name] ?? false, `options.${name}`);
  if (files != null) texts(files, 'options.files');
  if (shard != null) validateShard(shard);
  if (setup != null) check.validateFunction(setup, 'options.setup');
  if (globalSetupPath != null) check.validateString(globalSetupPath, 'options.globalSetupPath');
  if (env != null) check.validateObject(env, 'options.env');

  const refuse = (name, reason) => {
    throw invalidArgValue(`options.${name}`, given[name], reason);
  };
  if (files?.length > 0 && globPatterns?.length > 0)
    refuse('globPatterns', "is not supported when specifying 'options.files'");
  if (given.watch && given.forceExit) refuse('forceExit', 'is not supported with watch mode');
  if (given.watch && shard) refuse('shard', 'shards not supported with watch mode');
  if (given.watch && isolation === 'none') throw notSupported('Watching tests without isolation');
  if (env && isolation === 'none') refuse('env', "is not supported with isolation='none'");

  return {
    ...given,
    ...limitsOf(given),
    argv: texts(argv, 'options.argv'),
    concurrency: concurrencyOf(given.concurrency),
    cwd: check.validateString(cwd, 'options.cwd'),
    execArgv: texts(execArgv, 'options.execArgv'),
    globPatterns: texts(globPatterns ?? [], 'options.globPatterns'),
    isolation: check.validateOneOf(isolation, 'options.isolation', ['process', 'none']),
    testNamePatterns: patterns(given.testNamePatterns, 'options.testNamePatterns'),
    testSkipPatterns: patterns(given.testSkipPatterns, 'options.testSkipPatterns'),
  };
}

module.exports = { readOptions };
