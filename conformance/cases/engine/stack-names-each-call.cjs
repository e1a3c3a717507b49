// Prints the frames of this file, without its folder.
function show(error) {
  const [heading, ...lines] = error.stack.split('\n');
  console.log(heading);
  for (const line of lines.filter((text) => /stack-names|<anonymous>/.test(text))) {
    console.log(line.replace(/[^ (]*stack-names-each-call.cjs/, 'here'));
  }
}
function attempt(action) {
  try {
    action();
  } catch (error) {
    show(error);
  }
}
Error.stackTraceLimit = 4;
class Shape {
  constructor(action) {
    action();
  }
  area() {
    throw new RangeError('no area');
  }
  static make() {
    return new Shape(() => null.x);
  }
}
const tools = { run: function inner() { throw new Error('named'); } };
attempt(() => new Shape(() => {}).area());
attempt(() => Shape.make());
attempt(() => tools.run());
attempt(() => [1].map(function each() { 'é🎉'; missing(); }));

class Custom extends Error {
  constructor(message) {
    super(message);
    this.name = 'Custom';
  }
}
class Derived extends Custom {}
attempt(() => { throw new Derived('constructors are left out'); });

function outer() { return helper(); }
function helper() {
  const target = { name: 'Plain', message: 'object' };
  Error.captureStackTrace(target, helper);
  return target;
}
Error.stackTraceLimit = 1;
show(outer());
Error.stackTraceLimit = 0;
console.log(new Error('no frames').stack);
Error.stackTraceLimit = undefined;
console.log(new Error('no limit').stack);
Error.stackTraceLimit = 10;

const changed = new Error('before');
changed.message = 'after';
console.log(changed.stack.split('\n')[0], Object.getOwnPropertyNames(changed).join());
changed.stack = 'replaced';
console.log(changed.stack);

async function leaf() { await null; throw new Error('async'); }
async function branch() { await leaf(); }
branch().catch((error) => console.log(error.stack.match(/at (async )?(leaf|branch)/g).join()));
