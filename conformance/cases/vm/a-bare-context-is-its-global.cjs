// With DONT_CONTEXTIFY, which jsdom uses, the context object is the global and holds the built-ins.
const vm = require('node:vm');
const show = require('./fixtures/show.cjs');

const window = vm.createContext(vm.constants.DONT_CONTEXTIFY);
console.log(typeof window.Object, typeof window.Array, typeof window.eval, Object.keys(window));
console.log(vm.isContext(window), vm.runInContext('globalThis', window) === window);
Object.setPrototypeOf(window, { inherited: 1 });
show(window, 'var own = inherited + 1; this.eval("own")');
Object.freeze(window);
show(window, 'own = 5; added = 1; [own, typeof added]');
console.log(vm.runInNewContext('typeof Map', vm.constants.DONT_CONTEXTIFY));
