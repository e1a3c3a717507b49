const net = require('node:net');
const { spawn } = require('node:child_process');
const { once } = require('node:events');

if (process.argv[2] === 'server') {
  const server = net.createServer((socket) => socket.on('error', () => {}).resume().write('welcome'));
  server.listen(0, '127.0.0.1', () => console.log(String(server.address().port)));
} else {
  (async () => {
    const command = 'ulimit -n 64 && exec "$0" "$1" server';
    const child = spawn('sh', ['-c', command, process.execPath, __filename]);
    const port = Number(await once(child.stdout, 'data'));
    const visit = () =>
      new Promise((resolve) => {
        const socket = net.connect(port, '127.0.0.1').on('error', () => {});
        socket.on('data', () => resolve(socket)).on('close', () => resolve(null));
      });
    const served = (await Promise.all(Array.from({ length: 100 }, visit))).filter(Boolean);
    console.log('some served, some turned away:', served.length > 0 && served.length < 100);
    await Promise.all(served.map((socket) => once(socket.end(), 'close')));
    const later = await visit();
    console.log('served afterwards:', later !== null);
    later.destroy();
    child.kill();
  })();
}
