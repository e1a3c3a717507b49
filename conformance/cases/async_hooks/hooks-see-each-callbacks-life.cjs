// Each resource is announced, entered, left and destroyed, and knows what made it.
const { AsyncResource, createHook, executionAsyncId, executionAsyncResource } = require('node:async_hooks');
const fs = require('node:fs');

const names = new Map([[executionAsyncId(), 'main']]);
const events = [];
const note = (event) => (id) => names.has(id) && events.push(`${event} ${names.get(id)}`);
const hook = createHook({
  init(id, type, trigger) {
    names.set(id, type);
    events.push(`init ${type} from ${names.get(trigger)}`);
  },
  before: note('before'),
  after: note('after'),
  destroy: note('destroy'),
}).enable();

clearImmediate(setImmediate(() => {}));
const timeout = setTimeout(() => {
  events.push(`the resource is the timeout: ${executionAsyncResource() === timeout}`);
  process.nextTick(() => {
    queueMicrotask(() => {
      fs.stat(__filename, () => {
        const own = new AsyncResource('Own');
        own.runInAsyncScope(() => setImmediate(() => {}));
        own.emitDestroy();
      });
    });
  });
}, 1);

process.on('exit', () => {
  hook.disable();
  // When a destroy comes depends on timing; that it comes does not.
  console.log(events.filter((event) => !event.startsWith('destroy')).join('\n'));
  console.log(events.filter((event) => event.startsWith('destroy')).sort());
});
