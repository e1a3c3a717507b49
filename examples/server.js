// A small web server. Run it, then try: curl 'localhost:3000/slow?ms=500'
const { createServer } = require('node:http');
const { pipeline } = require('node:stream/promises');
const { setTimeout: sleep } = require('node:timers/promises');

const routes = {
  'GET /'(req, res) {
    res.end('Hello from minijs!\n');
  },

  // Waits on a timer, while the loop goes on serving everyone else.
  async 'GET /slow'(req, res, query) {
    const ms = Math.min(Number(query.get('ms')) || 1000, 10_000);
    await sleep(ms);
    res.end(`Waited ${ms} ms.\n`);
  },

  // Streams the body back, no faster than the client reads it.
  async 'POST /echo'(req, res) {
    await pipeline(req, res);
  },
};

function notFound(req, res) {
  res.statusCode = 404;
  res.end(`Not found. Try ${Object.keys(routes).join(', ')}.\n`);
}

const server = createServer(async (req, res) => {
  res.setHeader('Content-Type', 'text/plain; charset=utf-8');
  try {
    const { pathname, searchParams } = new URL(req.url, 'http://localhost');
    const route = routes[`${req.method} ${pathname}`] ?? notFound;
    await route(req, res, searchParams);
  } catch (error) {
    console.error(`${req.method} ${req.url}: ${error.message}`);
    res.destroy();
  }
});

server.listen(process.env.PORT ?? 3000, '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});
