// A socket's timeout is an unref'd timer in the list of its duration.
const { connected } = require('../ordering/fixtures/sockets.cjs');
connected((client, server) => {
  const say = (label) => () => { console.log(label); process.nextTick(() => console.log(label, 'tick')); };
  setTimeout(say('first timer'), 20);
  client.setTimeout(20, say('client timeout'));
  setTimeout(say('second timer'), 20);
  server.setTimeout(20, say('server timeout'));
  setTimeout(() => { console.log('last timer'); client.destroy(); server.destroy(); }, 20);
  for (const until = Date.now() + 30; Date.now() < until; );
});
