// Text given to eval, direct or not, has the language that a file has.
const texts = [
  '/(?<a>x)/d.exec("x").indices + ""',
  '/[\\p{L}--a]/v.test("b")',
  '{ function inBlock() {} } typeof inBlock',
  '[0, null?.f(...[1]), 9].length',
  'typeof (async function* () {})().next',
  '1 +',
];
for (const text of texts) {
  for (const run of [() => eval(text), () => (0, eval)(text), () => eval(...[text])]) {
    try {
      console.log(run());
    } catch (error) {
      console.log(error.name, error.message);
    }
  }
}
class Counter {
  #count = 1;
  read(step) {
    return eval('(async function* () {}), this.#count + step + arguments.length');
  }
}
(function () {
  eval('var declared = async function* () {}');
  console.log(typeof declared, new Counter().read(2));
})();
