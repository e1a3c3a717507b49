// v8.promiseHooks names each promise's parent, and surrounds each reaction.
const { promiseHooks } = require('node:v8');

const numbers = new Map();
const events = [];
const note = (event) => (promise) => events.push(`${event} ${numbers.get(promise)}`);
const stop = promiseHooks.createHook({
  init(promise, parent) {
    numbers.set(promise, numbers.size + 1);
    events.push(`init ${numbers.size} from ${numbers.get(parent)}`);
  },
  settled: note('settled'),
  before: note('before'),
  after: note('after'),
});
new Promise((resolve) => resolve(1)).catch(() => {}).then(() => events.push('handler'));
Promise.withResolvers().resolve();

setImmediate(() => {
  stop();
  Promise.resolve();
  console.log(events.join('\n'));
  console.log(Promise.resolve(1), Object.getOwnPropertyDescriptor(Promise.prototype, 'constructor'));
  try {
    promiseHooks.onInit(async () => {});
  } catch (error) {
    console.log(error.code);
  }
});
