const { isNativeError } = require('util').types;

const controller = new AbortController();
const follower = AbortSignal.any([controller.signal, new AbortController().signal]);
const second = AbortSignal.any([follower]);
controller.signal.onabort = (event) => console.log('source', event.isTrusted, second.aborted);
second.addEventListener('abort', () => console.log('second'));
follower.addEventListener('abort', () => console.log('follower'));
console.log(controller);
controller.abort();
controller.abort('ignored');
const { reason } = second;
console.log(reason.name, reason.code, reason.message, reason instanceof DOMException, isNativeError(reason));
console.log(reason.stack.split('\n')[0], DOMException.DATA_CLONE_ERR, new DOMException('m', 'Other').code);
console.log(AbortSignal.any([AbortSignal.abort(1), AbortSignal.abort(2)]).reason);

// A timeout signal does not keep the process alive.
AbortSignal.timeout(1e6);
const keepAlive = setInterval(() => {}, 1000);
const timeout = AbortSignal.timeout(1);
timeout.onabort = () => {
  console.log(timeout.reason.name, timeout.reason.code);
  clearInterval(keepAlive);
};
