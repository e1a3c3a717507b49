const render = require('./react-table.cjs');

for (let round = 0; round < 15; round++) render();
