function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, error.name, error.message);
  }
}

class Base {
  constructor(value) {
    this.value = value;
  }
}
const makers = [
  () =>
    class Default extends Base {
      field = 1;
    },
  () =>
    class Plain extends Base {
      constructor(value) {
        super(value);
      }
    },
  () =>
    class Spread extends Base {
      constructor(...values) {
        super(...values);
      }
    },
  () =>
    class Arrow extends Base {
      constructor(value) {
        (() => super(value))();
      }
    },
  () =>
    class Evaluated extends Base {
      constructor() {
        eval('super(1)');
      }
    },
  () =>
    class Returns extends Base {
      constructor() {
        return {};
      }
    },
  () => class extends Base {},
  () => class Underived {},
];
const setters = [
  Object.setPrototypeOf,
  Reflect.setPrototypeOf,
  (target, parent) => Object.getOwnPropertyDescriptor(Object.prototype, '__proto__').set.call(target, parent),
  (target, parent) => Object.setPrototypeOf(new Proxy(new Proxy(target, {}), {}), parent),
];
for (const make of makers) {
  for (const set of setters) {
    const Class = make();
    const Bound = Class.bind(null);
    class Child extends Class {}
    const ways = [() => new Class(1, 2), () => new Bound(), () => new Child(1), () => Reflect.construct(Class, [])];
    // The class's name is cut off, since V8 loses it in an arrow or an eval.
    const results = () =>
      new Set(
        ways.map((way) => {
          try {
            return JSON.stringify(way());
          } catch (error) {
            return `${error}`.split(' of ')[0];
          }
        }),
      );
    for (let i = 0; i < 30; i++) results();
    set(Class, null);
    attempt('without', () => [...results()].join());
    set(Class, Base);
    attempt('restored', () => [...results()].join());
  }
}
const Orphan = Object.setPrototypeOf(class Orphan extends Base {}, null);
try {
  new Orphan();
} catch (error) {
  console.log(error.stack.split('\n')[0], error.stack.includes(__filename));
}
