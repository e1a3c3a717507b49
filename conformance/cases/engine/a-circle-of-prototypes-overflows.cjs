function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, error.name, error.message);
  }
}

const { isPrototypeOf } = Object.prototype;
class Class {}
const circle = new Proxy({}, { getPrototypeOf: () => circle });
attempt('instanceof', () => circle instanceof Class);
attempt('bound', () => Object.create(circle) instanceof Class.bind(null));
attempt('isPrototypeOf', () => isPrototypeOf.call(Class.prototype, circle));

let links = 0;
const long = new Proxy({}, { getPrototypeOf: () => (++links < 1000 ? long : Class.prototype) });
attempt('long', () => [long instanceof Class, links]);
attempt('ordinary', () => [new Class() instanceof Class, Class.prototype instanceof Class, 1 instanceof Class]);
attempt('no prototype', () => ({}) instanceof (() => {}));
attempt('primitives', () => [isPrototypeOf.call(null, 1), isPrototypeOf.call(1, {})]);
