const net = require('node:net');

const server = net.createServer((socket) => socket.once('data', (chunk) => socket.end(`heard ${chunk}`)));
server.listen(0, '127.0.0.1', () => {
  const client = new net.Socket().setEncoding('utf8');
  let round = 0;
  const visit = () => client.connect(server.address().port, '127.0.0.1', () => client.write(`round ${round}`));
  client.on('data', (text) => console.log(text));
  client.on('close', (hadError) => {
    console.log('close', hadError, client.readyState);
    if (++round < 3) visit();
    else server.close();
  });
  visit();
});
