// A worker's socket file gets the access that it asks for, and goes when the worker does.
import cluster from 'node:cluster';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

if (cluster.isWorker) {
  net.createServer((socket) => socket.end('hello')).listen({ path: process.env.SOCKET, writableAll: true });
} else {
  const folder = mkdtempSync(join(tmpdir(), 'cluster-'));
  const path = join(folder, 'socket');
  const worker = cluster.fork({ SOCKET: path });
  const [{ addressType, address }] = await once(worker, 'listening');
  console.log(addressType, address === path, (statSync(path).mode & 0o222).toString(8), await text(net.connect(path)));
  await once(worker.disconnect(), 'exit');
  console.log(existsSync(path));
  rmSync(folder, { recursive: true });
}
