// The pipeline succeeds with the function's value. The stream that it did not read is destroyed, and nothing else is.
const { PassThrough, pipeline } = require('node:stream');

const middle = new PassThrough({ objectMode: true });
middle.on('error', ({ code }) => console.log('middle', code));
const last = pipeline(['a', 'b'], middle, async () => 'enough', (error, value) => console.log('done', error, value));
process.on('exit', () => console.log(middle.destroyed, last.errored));
