// Lexical names stay out of the sandbox, and strict code cannot write a read-only or undeclared global.
const vm = require('node:vm');
const show = require('./fixtures/show.cjs');

const sandbox = vm.createContext({ given: 1 });
show(
  sandbox,
  'loose = 1; let hidden = 3; const constant = 1; class Shape {}; var declared = 2, bare; function named() {}',
  'Object.defineProperty(globalThis, "fixed", { value: 4 }); 0',
  '[hidden, typeof Shape, typeof nowhere, typeof process, bare, "bare" in this, "hidden" in this]',
  'let hidden',
  'let declared',
  'var hidden',
  'fixed = 5; NaN = 1; [fixed, String(NaN)]',
  '"use strict"; try { fixed = 5; } catch (error) { error.message.split(" of ")[0]; }',
  '"use strict"; undeclared = 1',
  '"use strict"; [undeclared] = [1]',
  '"use strict"; for (undeclared of [1]);',
  '(function () { "use strict"; process = 1; })()',
  '"use strict"; constant++',
  '"use strict"; early = 1; let early',
  '"use strict"; given++; hidden += 1; ({ loose } = { loose: 7 }); [given, hidden, loose]',
  '"use strict"; (function (given) { let loose; given = loose = 0; try { throw 0; } catch (e) { e = 1; } })(); [given, loose]',
  '"use strict"; var own; own = 1; { let inner; inner = 2; } own',
  '[delete bare, delete hidden, delete loose, typeof loose]',
  'Object.getOwnPropertyNames(this).includes("Array")',
  'Object.getOwnPropertyDescriptor(this, "Map").enumerable',
  '[delete globalThis.WeakSet, typeof WeakSet]',
);
console.log(Object.getOwnPropertyNames(sandbox).sort(), typeof WeakSet);
