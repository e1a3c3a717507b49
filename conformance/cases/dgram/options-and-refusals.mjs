import dgram from 'node:dgram';
import { once } from 'node:events';
import { BlockList } from 'node:net';

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

const socket = dgram.createSocket('udp4');
attempt(() => dgram.createSocket('tcp'));
attempt(() => socket.address());
attempt(() => socket.getRecvBufferSize());
attempt(() => socket.setBroadcast(true));
attempt(() => socket.send(42, 1234));
attempt(() => socket.send(['a', 42], 1234));
attempt(() => socket.send('abc', 4, 0, 1234));
attempt(() => socket.send('abc', 1, 3, 1234));
attempt(() => socket.send('abc', 0));
await once(socket.bind(0, '127.0.0.1'), 'listening');
const { port } = socket.address();
attempt(() => socket.bind());
attempt(() => socket.setTTL(7));
attempt(() => socket.setTTL(0));
attempt(() => socket.setMulticastTTL(256));
attempt(() => socket.setSendBufferSize(-1));
attempt(() => socket.setSendBufferSize(2 ** 31));
attempt(() => socket.addMembership('not an address'));
attempt(() => [socket.getSendQueueCount(), socket.getSendQueueSize()]);

const outcomeOf = (sender, message) =>
  new Promise((done) => sender.send(message, port, '127.0.0.1', (error) => done(error?.code)));
console.log(await outcomeOf(socket, Buffer.alloc(70_000)));

const rival = dgram.createSocket('udp4').bind(port, '127.0.0.1');
const [error] = await once(rival, 'error');
console.log(error.code, error.syscall, error.address, error.port === port);
rival.close();

const sendBlockList = new BlockList();
sendBlockList.addAddress('127.0.0.1');
const controller = new AbortController();
const blocked = dgram.createSocket({ type: 'udp4', sendBlockList, signal: controller.signal });
console.log(await outcomeOf(blocked, 'x'));
controller.abort();
await once(blocked, 'close');
socket.close();
