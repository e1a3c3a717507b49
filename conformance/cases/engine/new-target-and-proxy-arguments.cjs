function Either() { return typeof new.target; }
function Outer() { console.log(Either(), { method() { return new.target; } }.method(), (() => new.target.name)(), new.target.name); }
new Outer();
new (class Child extends Outer {})();

const seen = [];
const handler = {
  apply(target, receiver, args) { seen.push(this === handler, args); },
  construct(target, args) { seen.push(args); return {}; },
};
const spy = new Proxy(function () {}, handler);
spy(1, 2);
new spy(3);
Proxy.revocable(() => {}, handler).proxy(4);
Math.max(7, 8, 9);
console.log(JSON.stringify(seen));

let text = 'x';
try {
  for (;;) text += text;
} catch (error) {
  console.log(error.name, error.message, text.length);
}
