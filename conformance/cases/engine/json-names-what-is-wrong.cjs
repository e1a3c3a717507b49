const texts = ['', ' ', '{', '[', '{a:1}', "{'a':1}", '{"a" 1}', '{"a":1,}', '{"a":1 "b":2}', '[1,]', '[1 2]', '{"a":}', '"abc', '"a\nb"', '"\\x"', '"\\u12g4"', '"\\', '"\\u12',
  '-', '-a', '01', '-01', '1.', '1.e1', '1e', '1e+', '.5', '+1', 'tru', 'trux', 'nul1', 'tr"', '1 2', '{}x', undefined, NaN, {}, '\ufeff{}', '[1,\r\n2,\r3,\n  }',
  '<!DOCTYPE html><html><body>Not found</body></html>', '{"name": "a long enough text", "value": oops, "more": "text after it"}', '{"name": "a long enough text", "value": x}',
  '[1,2,3,4,5,6,7,8,9,x]', '[1,2,3,4,5,6,7,8,x]', '[1,2,3,4, x,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]', '{\n  "é": 1\n  "b": 2\n}', '{"a":1', '{"a"', '[1', '{"a":1,"b" 2}'];
for (const text of texts) {
  try {
    console.log(JSON.parse(text));
  } catch (error) {
    console.log(error.name, JSON.stringify(error.message));
  }
}
class Tree { children = []; }
const self = {}, tree = new Tree(), long = { a: { b: [{ c: { d: {} } }] } };
self.self = self;
tree.children.push({ parent: tree });
long.a.b[0].c.d.e = long.a;
for (const value of [self, tree, long, { big: 1n }]) {
  try {
    JSON.stringify(value);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
