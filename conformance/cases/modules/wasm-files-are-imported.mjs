const text = (string) => [string.length, ...Buffer.from(string)];
const section = (id, ...bytes) => [id, bytes.length, ...bytes];
const helper = 'data:text/javascript,export const twice = (n) => n * 2';

// Imports twice, and exports it again under an awkward name, beside a global.
const build = (name) =>
  Buffer.from([
    ...[0, ...Buffer.from('asm'), 1, 0, 0, 0],
    ...section(1, 1, 0x60, 1, 0x7f, 1, 0x7f),
    ...section(2, 1, ...text(helper), ...text('twice'), 0, 0),
    ...section(3, 1, 0),
    ...section(6, 1, 0x7f, 0, 0x41, 7, 0x0b),
    ...section(7, 2, ...text(name), 0, 1, ...text('seven'), 3, 0),
    ...section(10, 1, 6, 0, 0x20, 0, 0x10, 0, 0x0b),
  ]);
const load = (name) => import(`data:application/wasm;base64,${build(name).toString('base64')}`);

const namespace = await load('"; odd');
console.log(Object.keys(namespace), namespace['"; odd'](21), namespace.seven);
console.log(await load('wasm:reserved').catch((error) => error.name));
