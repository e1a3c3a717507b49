// util.aborted() and util.convertProcessSignalToExitCode().
const { invalidArgType } = require('internal/errors');
const { validateAbortSignal, validateOneOf } = require('internal/validators');

const KILLED_BY_SIGNAL = 128;

async function aborted(signal, resource) {
  if (signal === undefined) throw invalidArgType('signal', 'AbortSignal', signal);
  validateAbortSignal(signal, 'signal');
  if (Object(resource) !== resource) throw invalidArgType('resource', 'Object', resource);
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => require('../events/shared.js').onAbort(signal, resolve));
}

function convertProcessSignalToExitCode(signalCode) {
  const { signals } = require('os').constants;
  return KILLED_BY_SIGNAL + signals[validateOneOf(signalCode, 'signalCode', Object.keys(signals))];
}

module.exports = { aborted, convertProcessSignalToExitCode };
