// eventsource.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const http = require('node:http');
const { listen } = require('./fixtures/helpers.cjs');

const EventSource = require('eventsource-fixed');

const server = http.createServer((req, res) => {
  res.writeHead(200, { 'content-type': 'text/event-stream' });
  res.write('data: Grüße aus Köln\n\n');
});

listen(server).then((port) => {
  const events = new EventSource(`http://127.0.0.1:${port}/`);
  events.onmessage = ({ data }) => {
    events.close();
    server.close();
    assert.strictEqual(data, 'Grüße aus Köln');
  };
});
