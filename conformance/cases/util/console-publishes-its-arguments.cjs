// Subscribers of console's diagnostics channels see each call, and may change it.
const { subscribe, unsubscribe } = require('diagnostics_channel');

const seen = [];
const tag = (args, name) => {
  seen.push([name, ...args]);
  args.unshift('[tagged]');
};
for (const name of ['log', 'info', 'warn']) subscribe(`console.${name}`, tag);
console.log('one', 1);
console.info();
console.warn('to stderr');
console.debug('untouched');
unsubscribe('console.log', tag);
console.log(seen, Object.setPrototypeOf(new (class Orphan {})(), null), new TextDecoder());
