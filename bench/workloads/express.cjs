const express = require('express');

const app = express();
app.get('/users/:id', (request, response) => response.json({ id: request.params.id, name: 'user', admin: false }));
const server = app.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/users/7`));
process.on('SIGTERM', () => process.exit());
