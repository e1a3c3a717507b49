const net = require('node:net');

const piece = (index) => String(index % 10).repeat(100_000);
const COUNT = 200;

const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  const chunks = [];
  server.once('full', () => socket.on('data', (chunk) => chunks.push(chunk)).resume());
  socket.on('end', () => {
    const all = Buffer.concat(chunks);
    const intact = Array.from({ length: COUNT }).every((_, index) => all.latin1Slice(index * 1e5, (index + 1) * 1e5) === piece(index));
    console.log(all.length, intact);
    server.close();
  });
  server.emit('accepted');
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  server.once('accepted', () => {
    let wantsMore;
    for (let index = 0; index < COUNT; index++) wantsMore = client.write(index % 2 ? piece(index) : Buffer.from(piece(index)));
    console.log(wantsMore, client.writableLength > 0);
    client.end();
    server.emit('full');
  });
});
