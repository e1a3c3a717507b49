const { Worker } = require('worker_threads');

const source = `console.log(
  require('http').maxHeaderSize,
  require('dns').getDefaultResultOrder(),
  require('net').getDefaultAutoSelectFamily(),
)`;
const execArgv = ['--max-http-header-size=1234', '--dns-result-order=ipv4first', '--no-network-family-autoselection'];
new Worker(source, { eval: true, execArgv });
