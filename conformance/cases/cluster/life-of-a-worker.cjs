// Each event reaches the worker first and then the cluster, and a disconnect closes the worker's server.
const cluster = require('node:cluster');
const http = require('node:http');

if (cluster.isPrimary) {
  cluster.on('setup', () => console.log('setup'));
  const worker = cluster.fork({ GREETING: 'hello' });
  for (const event of ['fork', 'online', 'listening', 'message', 'disconnect', 'exit']) {
    worker.on(event, () => console.log('worker', event, worker.state, worker.exitedAfterDisconnect));
    cluster.on(event, (which) => console.log('cluster', event, which === worker));
  }
  worker.on('listening', ({ addressType, address, port }) => {
    console.log(addressType, address);
    http.get({ host: address, port, agent: false }, (response) => {
      response.on('data', (body) => console.log(String(body))).on('end', () => worker.send('report'));
    });
  });
  worker.on('message', (message) => {
    console.log(message);
    cluster.disconnect(() => console.log('none left', cluster.workers));
  });
  worker.on('disconnect', () => worker.process.kill('SIGUSR2'));
} else {
  // The worker waits for that signal, since its exit could otherwise be seen before its disconnect.
  const waiting = setInterval(() => {}, 60_000);
  process.once('SIGUSR2', () => clearInterval(waiting));
  http.createServer((_, response) => response.end(`${process.env.GREETING} from ${cluster.worker.id}`)).listen(0, '127.0.0.1');
  cluster.worker.on('message', () => process.send([cluster.isWorker, cluster.worker.state, process.env.NODE_UNIQUE_ID]));
}
