function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, error.name, error.message);
  }
}

for (const writable of [false, true]) {
  const box = Object.defineProperty(Object('a'), 1, { value: 'b', writable, enumerable: true });
  for (const target of [box, Object.create(box), new Proxy(box, {})]) {
    for (const key of [0, 1, '1', 2]) {
      const receiver = {};
      attempt(key, () => [Reflect.set(target, key, 5, receiver), receiver]);
    }
  }
  attempt('receiver', () => [Reflect.set({}, 1, 'c', box), box[1]]);
  attempt('Object', () => Object.getOwnPropertyDescriptor(box, 1));
  attempt('Reflect', () => Reflect.getOwnPropertyDescriptor(box, 1));
  attempt('enumerable', () => Object.prototype.propertyIsEnumerable.call(box, 1));
}
