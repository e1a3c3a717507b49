const fs = require('node:fs');

let left = Number(process.argv[2]);

function readNext(error) {
  if (error) throw error;
  if (left-- > 0) fs.readFile(__filename, readNext);
}

for (let lane = 0; lane < 32; lane++) readNext();
