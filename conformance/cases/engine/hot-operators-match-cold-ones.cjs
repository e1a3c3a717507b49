// Every operator on every pair of awkward values, with the operands and the result in each kind of place.
// Each line sums up the results of one operator.
const values = [
  ...[0, -0, 1, -1, 32, 3968, 2 ** 31, -(2 ** 31), 94906267, 2 ** 53 - 1, 2 ** 60, -1.5, NaN, Infinity],
  ...['', '1', 'é', 'a'.repeat(30), true, null, undefined, 1n, {}],
];
const operators = '+ - * / % & | ^ << >> >>> < <= > >= == != === !== && ||'.split(' ');

const forms = [
  (o) => `return (a, b) => a ${o} b`,
  (o) => `return (a, b) => { let r = 0; r = a ${o} b; return r; }`,
  (o) => `return (a, b) => (!(a ${o} b) ? 1 : 2)`,
  (o) => `return (a, b) => { if ((a ${o} b && b) || !a) return 1; return String([a ${o} b, b ? 1 : 2]); }`,
  (o) => `return (a, b) => { var r = a; r = r ${o} 1; a++; --b; return r + ':' + a + ':' + b; }`,
  (o) => `let x, y; return (a, b) => { x = a; y = b; return (() => (x = x ${o} y))(); }`,
  (o) => `return (a, b) => { const box = { a }, list = [b]; box.a = list[0] = box.a ${o} list[0]; return box.a; }`,
  (o) => `return (a, b) => { let turns = 0; do turns++; while (turns < 3 && (a ${o} b)); return turns; }`,
];

function outcome(operate, a, b) {
  try {
    const result = operate(a, b);
    // A Set tells whether a whole number is the same key as its literal.
    const isCanonical = typeof result !== 'number' || new Set([result]).has(Number(String(result)));
    return `${typeof result} ${Object.is(result, -0) ? '-0' : result} ${isCanonical}`;
  } catch (error) {
    return error.name;
  }
}

for (const operator of operators) {
  let sum = 0;
  for (const form of forms) {
    const operate = new Function(form(operator))();
    for (const a of values) {
      const row = values.map((b) => outcome(operate, a, b)).join();
      if (process.argv[2] === 'all') console.log(form(operator), a, row);
      for (let i = 0; i < row.length; i++) sum = (Math.imul(sum, 31) + row.charCodeAt(i)) | 0;
    }
  }
  console.log(operator, sum);
}
