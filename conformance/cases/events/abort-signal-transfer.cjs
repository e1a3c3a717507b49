const { transferableAbortController, transferableAbortSignal } = require('util');

const move = (signal) => structuredClone(signal, { transfer: [signal] });
console.log(move(transferableAbortSignal(AbortSignal.abort('early'))).reason);

const controller = transferableAbortController();
const copy = move(controller.signal);
const keepAlive = setInterval(() => {}, 1000);
copy.onabort = () => {
  console.log(copy.reason);
  clearInterval(keepAlive);
};
controller.abort('late');
console.log(copy.aborted);
