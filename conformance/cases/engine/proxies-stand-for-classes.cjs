// A Proxy of a class works on the right of instanceof, and as a base class.
class Shape {}
const Wrapped = new Proxy(Shape, {});
class Circle extends Wrapped {}
console.log(new Shape() instanceof Wrapped, {} instanceof Wrapped, new Shape() instanceof Wrapped.bind());
console.log(new Circle() instanceof Circle, new Circle() instanceof Wrapped, Function[Symbol.hasInstance].call(Wrapped, new Shape()));
