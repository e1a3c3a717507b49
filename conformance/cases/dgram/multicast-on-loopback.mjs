// Two sockets share a port and a group, and both hear what is sent to it.
import dgram from 'node:dgram';
import { once } from 'node:events';

const [GROUP, LOOPBACK] = ['239.255.42.99', '127.0.0.1'];

async function member(port) {
  const socket = dgram.createSocket({ type: 'udp4', reuseAddr: true });
  await once(socket.bind(port, GROUP), 'listening');
  socket.addMembership(GROUP, LOOPBACK);
  return socket;
}

const first = await member(0);
const { port } = first.address();
const members = [first, await member(port)];

const sender = dgram.createSocket('udp4');
await once(sender.bind(0, LOOPBACK), 'listening');
sender.setMulticastInterface(LOOPBACK);
sender.setMulticastTTL(0);
sender.send('to all', port, GROUP);
for (const [message] of await Promise.all(members.map((socket) => once(socket, 'message')))) {
  console.log(String(message));
}

first.dropMembership(GROUP, LOOPBACK);
try {
  first.dropMembership(GROUP, LOOPBACK);
} catch (error) {
  console.log(error.message);
}
for (const socket of [sender, ...members]) socket.close();
