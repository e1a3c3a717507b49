// Functions made from text get the whole language, and a field may use super.
console.log(new Function('text', 'return /(?<letter>.)/d.exec(text).indices.groups.letter')('a'));
console.log(new Function('{ function inner() {} } return typeof inner')(), `${new Function('a', 'b = 2', 'return a + b')}`);
for (const mistake of [() => new Function('a b'), () => (0, eval)('let a, a')]) {
  try {
    mistake();
  } catch (error) {
    console.log(`${error}`);
  }
}

class Base {
  size() {
    return 3;
  }
}
class Derived extends Base {
  doubled = 2 * super.size();
  static parent = super.name;
}
console.log(new Derived(), Derived.parent);

const { proxy, revoke } = Proxy.revocable(() => {}, {});
revoke();
console.log(Function.prototype.toString.call(proxy));
