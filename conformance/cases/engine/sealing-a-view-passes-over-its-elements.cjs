function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, error.name, error.message);
  }
}

const symbol = Symbol('extra');
for (const extras of [{}, { name: 1 }, { [symbol]: 1 }]) {
  for (const first of ['preventExtensions', 'seal', 'freeze']) {
    for (const second of ['seal', 'freeze']) {
      const view = Object.assign(new Int8Array(2), extras);
      for (const step of [first, second]) {
        attempt(step, () => Object[step](view) === view);
        view[0]++;
        const { writable, configurable } = Object.getOwnPropertyDescriptor(view, Reflect.ownKeys(view).at(-1));
        console.log(
          Object.isExtensible(view),
          Object.isSealed(view),
          Object.isFrozen(view),
          view[0],
          writable,
          configurable,
        );
      }
    }
  }
}
attempt('empty', () => Object.isFrozen(Object.freeze(new Int8Array(0))));
