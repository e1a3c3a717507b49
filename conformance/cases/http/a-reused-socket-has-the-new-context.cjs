const { AsyncLocalStorage } = require('async_hooks');
const http = require('http');
const { listen } = require('./fixtures/wire.cjs');

const storage = new AsyncLocalStorage();
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => res.end('body'));

listen(server).then((port) => {
  for (const name of ['first', 'second']) {
    storage.run(name, () =>
      http.get({ agent, port, host: '127.0.0.1' }, (res) => {
        console.log(name, 'response in', storage.getStore());
        res.resume().on('end', () => {
          console.log(name, 'end in', storage.getStore());
          if (name === 'second') server.close();
        });
      }),
    );
  }
});
