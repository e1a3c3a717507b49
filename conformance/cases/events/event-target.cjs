const { getEventListeners } = require('events');

const target = new EventTarget();
const controller = new AbortController();
const listener = (event) => console.log('plain', event.detail, event.eventPhase, event.currentTarget === target);
target.addEventListener('x', listener);
target.addEventListener('x', listener);
target.addEventListener('x', { handleEvent: (event) => event.preventDefault() }, { once: true });
target.addEventListener('x', () => console.log('until aborted'), { signal: controller.signal });
target.addEventListener('x', (event) => event.stopImmediatePropagation());
target.addEventListener('x', () => console.log('never'));
console.log(target.dispatchEvent(new CustomEvent('x', { detail: 7, cancelable: true })));
controller.abort();
console.log(target.dispatchEvent(new Event('x', { cancelable: true })), getEventListeners(target, 'x').length);

process.on('uncaughtException', (error) => console.log('uncaught', error.code));
target.addEventListener('again', (event) => target.dispatchEvent(event));
target.dispatchEvent(new Event('again'));
for (const act of [() => new Event(), () => target.dispatchEvent({}), () => target.addEventListener('x', 1)]) {
  try {
    act();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
console.log(target, `${target}`);
