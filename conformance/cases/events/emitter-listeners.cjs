const EventEmitter = require('events');

function Legacy() {}
Object.setPrototypeOf(Legacy.prototype, EventEmitter.prototype);
const emitter = new Legacy();
const named = (name) => Object.assign((...args) => console.log(name, args), { label: name });
const [a, b, c] = ['a', 'b', 'c'].map(named);

emitter.on('removeListener', (type, listener) => console.log('removed', type, listener.label));
emitter.on('newListener', (type, listener) => console.log('adding', type, listener.label));
emitter.on('x', a).once('x', b).prependListener('x', c);
emitter.prependOnceListener('x', () => emitter.off('x', a));
console.log(emitter.listenerCount('x'), emitter.listenerCount('x', b), emitter.rawListeners('x')[3].listener === b);
console.log(emitter.emit('x', 1, 2), emitter.emit('x'), emitter.emit('__proto__'), emitter.eventNames());
emitter.removeAllListeners();
console.log(emitter._eventsCount, emitter.eventNames());

for (const act of [() => emitter.on('x', 1), () => emitter.setMaxListeners(-1), () => emitter.emit('error', { a: 1 })]) {
  try {
    act();
  } catch (error) {
    console.log(error.code, error.message);
  }
}

process.on('warning', ({ name, count, type, message }) => console.log(name, count, type, message));
const crowded = new EventEmitter().setMaxListeners(1);
crowded.on('x', a).on('x', b).on('x', c);

const capturing = new EventEmitter({ captureRejections: true });
capturing.on(EventEmitter.errorMonitor, (error) => console.log('monitor', error.message));
capturing.on('error', (error) => console.log('error', error.message));
capturing.on('x', () => Promise.reject(new Error('rejected'))).emit('x');
