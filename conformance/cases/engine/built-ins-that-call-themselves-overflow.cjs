// Recursion with no function of the script's own between the calls.
const inheritsFromItself = () => {
  const target = {};
  return Object.setPrototypeOf(target, new Proxy(target, {}));
};
const getter = (key, get) => Object.defineProperty({}, key, { get });
const chain = (link, first) => {
  for (let i = 0; i < 150_000; i++) first = link(first);
  return first;
};

const attempts = {
  'get through a proxy': () => inheritsFromItself().missing,
  'set through a proxy': () => (inheritsFromItself()[0] = 1),
  'has through a proxy': () => Symbol.iterator in inheritsFromItself(),
  'a proxy that handles itself': () => {
    const handler = {};
    return Object.setPrototypeOf(handler, new Proxy({}, handler)).missing;
  },
  toLocaleString: () => `${{ toString: Object.prototype.toLocaleString }}`,
  'a string method': () => `${{ toString: String.prototype.trim }}`,
  'an array method': () => getter('length', Array.prototype.pop).length,
  'an error method': () => getter('name', Error.prototype.toString).name,
  'a regexp getter': () => getter('global', Object.getOwnPropertyDescriptor(RegExp.prototype, 'flags').get).global,
  toJSON: () => ({ toISOString: Date.prototype.toJSON }).toISOString(),
  catch: () => ({ then: Promise.prototype.catch }).then(),
  'a number method': () => `${{ toString: Number.prototype.toFixed }}`,
  'a buffer method': () => `${{ toString: ArrayBuffer.prototype.slice }}`,
  bind: () => {
    const number = {};
    number.valueOf = Math.abs.bind(null, number);
    return +number;
  },
  'next of helpers': () => chain((source) => source.drop(0), [1].values()).next(),
  'return of helpers': () => chain((source) => source.take(1), [1].values()).return(),
};
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    console.log(name, attempt());
  } catch (error) {
    console.log(name, error.name, error.message.split(' receiver')[0]);
  }
}

// Deep recursion that ends is left alone, however many built-ins it calls.
const descend = (depth) => (depth === 0 ? Array.from({ length: 40_000 }, () => 'x'.trim()).length : [depth - 1].map(descend.bind(null))[0]);
console.log(descend(2000));
