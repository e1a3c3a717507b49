// Corners of scopes and functions in which goja's compiler goes wrong.
/* eslint-disable no-case-declarations, no-func-assign */
function pick(kind) {
  switch (kind) {
    case 'a':
      let found = 'first';
      return eval('found');
    default:
      return 'other';
  }
}
console.log(pick('a'), pick('b'));

const once = function run() {
  run = null;
  [run] = [1];
  {
    const local = 'kept';
    return [typeof run, local];
  }
};
console.log(once());

const names = (callback = () => {}, Class = class {}) => [callback.name, Class.name];
console.log(names());

function isConstructing() {
  return [(() => new.target)(), eval('new.target')].map((target) => target?.name);
}
function isConstructingByEval() {
  return (() => eval('new.target'))();
}
function Maker() {
  console.log(isConstructingByEval());
  console.log(isConstructing(), eval('new.target').name);
}
new Maker();

try {
  eval('{ let key; for (var key in {}); }');
} catch (error) {
  console.log(error.name, error.message);
}
console.log(Object.keys({ __proto__: null, __proto__() {} }));
