const { Worker } = require('node:worker_threads');

// It exports `answer`, which returns 42.
const bytes = Buffer.from('0061736d010000000105016000017f03020100070a0106616e7377657200000a06010400412a0b', 'hex');
const compiled = new WebAssembly.Module(bytes);
bytes.fill(0);
const copy = structuredClone(compiled);
console.log(copy !== compiled, new WebAssembly.Instance(copy).exports.answer());

const source = "console.log(new WebAssembly.Instance(require('worker_threads').workerData).exports.answer())";
WebAssembly.compile(bytes).catch((error) => {
  console.log(error.name, error.message.split(':')[0]);
  new Worker(source, { eval: true, workerData: compiled });
});
