// postMessageToThread. Each message takes along a port, on which the other thread says how it fared.

const { nodeError } = require('internal/errors');
const { validateNumber } = require('internal/validators');
const process = require('process');
const { clearTimeout, setTimeout } = require('timers');
const { transferListOf } = require('./clone.js');
const { MessageChannel } = require('./port.js');

const FAILURES = {
  SAME_THREAD: 'Cannot sent a message to the same thread',
  FAILED: 'Cannot find the destination thread or listener',
  ERRORED: 'The destination thread threw an error while processing the message',
  TIMEOUT: 'Sending a message to another thread timed out',
};

const failure = (kind) => nodeError(Error, `ERR_WORKER_MESSAGING_${kind}`, FAILURES[kind]);

async function postMessageToThread(threadId, value, transfer, timeout) {
  if (typeof transfer === 'number' && timeout === undefined) return postMessageToThread(threadId, value, [], transfer);
  if (timeout !== undefined) validateNumber(timeout, 'timeout', 0);
  if (threadId === binding.threadId) throw failure('SAME_THREAD');
  const { port1: answers, port2: reply } = new MessageChannel();
  let timer;
  try {
    binding.postToThread(threadId, { source: binding.threadId, value, reply }, [
      reply,
      ...(transferListOf(transfer) ?? []),
    ]);
    const outcome = await new Promise((resolve) => {
      answers.on('message', resolve).on('close', () => resolve('FAILED'));
      if (timeout !== undefined) timer = setTimeout(resolve, timeout, 'TIMEOUT');
    });
    if (outcome !== 'DELIVERED') throw failure(outcome);
  } finally {
    clearTimeout(timer);
    answers.close();
  }
}

function onInboxEvent(type, data) {
  if (type !== 'message') return;
  let outcome;
  try {
    outcome = process.emit('workerMessage', data.value, data.source) ? 'DELIVERED' : 'FAILED';
  } catch {
    outcome = 'ERRORED';
  }
  data.reply.postMessage(outcome);
  data.reply.close();
}

module.exports = { onInboxEvent, postMessageToThread };
