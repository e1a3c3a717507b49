// eventsource 1.0.5 decodes each chunk by itself, which garbles a character that a read has split.
// Explained by: the connection to port
'use strict';
const assert = require('node:assert');
const http = require('node:http');
const { listen } = require('./fixtures/helpers.cjs');

const EventSource = require('eventsource-buggy');

const server = http.createServer((req, res) => {
  res.writeHead(200, { 'content-type': 'text/event-stream' });
  res.write('data: Grüße aus Köln\n\n'); // races
});

listen(server).then((port) => {
  const events = new EventSource(`http://127.0.0.1:${port}/`);
  events.onmessage = ({ data }) => {
    events.close();
    server.close();
    assert.strictEqual(data, 'Grüße aus Köln');
  };
});
