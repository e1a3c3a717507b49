const { emitKeypressEvents } = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
emitKeypressEvents(input);
input.on('keypress', (text, key) => console.log(JSON.stringify([text, key])));
input.write('aZ7é🎉 \t\r\n\x7f\x01\x1ba\x1bA\x1b\x7f');
const sequences = '[A OP [1;5C [1;2H [3~ [3;3~ [[A [15;6~ [Z [2$ [7^ Oa [200~ [99~ \x1b[B'.split(' ');
for (const character of sequences.map((sequence) => `\x1b${sequence}`).join('')) input.write(character);
