// A for-in loop lists the keys of a Proxy among the prototypes, and goes no further.
function keysOf(object) {
  const keys = [];
  for (const key in object) keys.push(key);
  return keys;
}
const proxy = new Proxy({ __proto__: { beyond: 1 }, near: 1 }, {});
console.log(keysOf(proxy), keysOf({ __proto__: proxy, own: 1 }), keysOf(Object.create(Object.create(proxy))));

// A loop over a Proxy does go further.
console.log(keysOf(new Proxy({ __proto__: proxy, own: 1 }, {})));
