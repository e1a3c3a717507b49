const resource = (name, fails) => ({
  [Symbol.dispose]() {
    console.log('dispose', name);
    if (fails) throw new Error(name);
  },
});

try {
  using a = resource('a', true), b = resource('b');
  for (using c of [resource('c'), null]) console.log('turn');
  throw new Error('body');
} catch (error) {
  console.log(error.name, error.error.message, error.suppressed.message);
}

(async () => {
  await using slow = { async [Symbol.asyncDispose]() { await null; console.log('dispose slow'); } };
  using quick = resource('quick');
  return 'result';
})().then(console.log);

console.log(typeof hoisted);
if (module) {
  function hoisted() {}
}
let kept = 1;
{
  function kept() {}
}
console.log(typeof hoisted, kept, (() => { 'use strict'; { function local() {} } return typeof local; })());
