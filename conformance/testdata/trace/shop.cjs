// An Express app with one route that blocks the loop, and one that fills the pool.
const fs = require('node:fs');
const express = require('express');

const app = express();
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

app.get('/items/:id', async (req, res) => {
  await sleep(1);
  res.json({ id: req.params.id });
});

app.get('/report', function buildReport(req, res) {
  for (const until = Date.now() + 300; Date.now() < until; );
  res.send('done');
});

// Opening a named pipe holds a thread until its other end is opened, however fast the machine is.
app.get('/import', (req, res) => {
  for (let thread = 0; thread < 4; thread++) fs.open('pipe', () => {});
  res.send('started');
});

app.get('/avatar', (req, res) => {
  fs.stat(__filename, () => res.send('a picture'));
  setTimeout(() => fs.openSync('pipe', 'r+'), 400);
});

app.get('/stop', (req, res) => res.on('finish', () => process.exit()).end());

const server = app.listen(0, '127.0.0.1', 16384, () => console.log(server.address().port));
