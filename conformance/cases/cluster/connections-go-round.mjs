// Workers that listen on port 0 get the same port, and take its connections in turn until one dies.
import cluster from 'node:cluster';
import { once } from 'node:events';
import net from 'node:net';
import { text } from 'node:stream/consumers';

if (cluster.isPrimary) {
  const ports = [];
  for (let i = 0; i < 2; i++) ports.push((await once(cluster.fork(), 'listening'))[0].port);
  console.log('one port:', ports[0] === ports[1]);
  const ask = () => text(net.connect(ports[0], '127.0.0.1'));
  console.log(await ask(), await ask(), await ask(), await ask());

  const first = cluster.workers[1];
  first.kill();
  await once(first.process, 'close');
  console.log(first.isDead(), first.exitedAfterDisconnect, Object.keys(cluster.workers));
  console.log(await ask(), await ask());
  cluster.disconnect();
} else {
  net.createServer((socket) => socket.end(`worker ${cluster.worker.id}`)).listen(0, '127.0.0.1');
}
