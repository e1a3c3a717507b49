// In an ES module the throw is a rejection of the entry, reported some microtasks later.
process.on('uncaughtException', (error, origin) => console.log('caught', error.message, origin));
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('exit', (code) => console.log('exit listener', code));
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
Promise.reject('other');
Promise.resolve().then(() => console.log('microtask'));
throw new Error('entry');
