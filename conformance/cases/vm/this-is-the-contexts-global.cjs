const vm = require('node:vm');
const show = require('./fixtures/show.cjs');

function receiverIsUndefined() {
  'use strict';
  return this === undefined;
}
show(
  vm.createContext({ receiverIsUndefined }),
  'function sloppy() { return this; } function strict() { "use strict"; return typeof this; }',
  '[sloppy() === globalThis, sloppy.call(null) === this, (function () { return () => this; })()() === this]',
  '[strict(), strict``, receiverIsUndefined()]',
  'var object = { sloppy }; with (object) [sloppy() === object, (function () { return this; })() === globalThis]',
  'with ({}) sloppy() === globalThis',
  '(function () { this.made = 1; })(); made',
  'new (function () { this.field = 1; })()',
);
console.log(typeof made);
