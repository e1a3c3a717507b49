// Without round-robin a worker gets the descriptor itself, as it always does for UDP.
import cluster from 'node:cluster';
import dgram from 'node:dgram';
import { once } from 'node:events';
import net from 'node:net';
import { text } from 'node:stream/consumers';

if (cluster.isPrimary) {
  cluster.schedulingPolicy = cluster.SCHED_NONE;
  const taken = net.createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  const worker = cluster.fork({ TAKEN: taken.address().port });
  const [tcp] = await once(worker, 'listening');
  console.log(tcp.addressType, await text(net.connect(tcp.port, '127.0.0.1')));

  worker.send('go on');
  const [udp] = await once(worker, 'listening');
  const sender = dgram.createSocket('udp4');
  sender.send('a datagram', udp.port, '127.0.0.1', () => sender.close());
  console.log(udp.addressType, (await once(worker, 'message'))[0]);
  console.log(await once(worker, 'exit'), worker.exitedAfterDisconnect);
  taken.close();
} else {
  const [error] = await once(net.createServer().listen(process.env.TAKEN, '127.0.0.1'), 'error');
  net.createServer((socket) => socket.end(`${error.syscall} ${error.code}`)).listen(0, '127.0.0.1');
  await once(process, 'message');
  const [message] = await once(dgram.createSocket('udp4').bind(0, '127.0.0.1'), 'message');
  process.send(String(message));
  cluster.worker.disconnect();
}
