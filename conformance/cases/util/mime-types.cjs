const { MIMEType } = require('util');
const report = require('./fixtures/report.cjs');

const inputs = [' Text/HTML ; Charset=UTF-8 ', 'a/b;x="q\\"; y" junk;x=2;z', 'a/b;=1;e=;q="";bad name=1;w=a b', 'a/b;open="x\\', 'a', '/b', 'a/', 'a b/c', 'a/b c'];
report(...inputs.map((input) => () => String(new MIMEType(input))));

const type = new MIMEType('text/plain;a=1');
type.subtype = 'CSV';
type.params.set('b', 'x y');
type.params.delete('a');
console.log(type.essence, [...type.params], type.params.get('a'), JSON.stringify(type));
report(() => type.params.set('a b', '1'), () => type.params.set('a', '\n'), () => (type.type = ''));
