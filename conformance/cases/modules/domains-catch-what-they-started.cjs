const domain = require('node:domain');
const EventEmitter = require('node:events');

const steps = [
  (d) => d.run(() => setTimeout(() => process.nextTick(() => null.a))),
  (d) => d.bind(() => require('node:fs').stat(__filename, () => undefined.a))(),
  (d) => d.intercept(console.log)(new Error('passed')),
  (d) => {
    const emitter = new EventEmitter();
    d.add(emitter);
    emitter.emit('error', new Error('emitted'));
  },
  (d) => d.run(() => domain.create().run(() => JSON.parse('{'))),
  () => JSON.parse('outside any domain'),
];

function next() {
  const d = domain.create().on('error', (error) => {
    console.log(error.name, error.domainThrown, process.domain === d);
    setImmediate(next);
  });
  steps.shift()(d);
}
console.log(domain.create().run(function (a) { return [domain.active === this, a]; }, 1));
next();
