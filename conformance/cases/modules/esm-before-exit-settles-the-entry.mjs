// 'beforeExit' may still settle a top-level await.
process.on('exit', (code) => console.log('exit listener', code));
await new Promise((resolve) => process.once('beforeExit', resolve));
console.log('resumed');
await new Promise((resolve) => process.once('beforeExit', () => setImmediate(resolve)));
console.log('resumed again');
process.on('beforeExit', (code) => console.log('beforeExit', code));
await new Promise(() => {});
