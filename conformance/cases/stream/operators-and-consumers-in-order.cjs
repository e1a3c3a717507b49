// When the promises of stream helpers settle.
const { Readable } = require('stream');
const consumers = require('stream/consumers');
const { log, say, scene, settle } = require('../ordering/fixtures/ruler.cjs');

const numbers = () => Readable.from([1, 2]);
scene('toArray', () => settle('toArray', numbers().toArray()));
scene('map', () => settle('map', numbers().map(say('mapping')).toArray()));
scene('filter', () => settle('filter', numbers().filter(async (n) => n > 1).toArray()));
scene('forEach', () => settle('forEach', numbers().forEach((n) => log(n))));
scene('reduce', () => settle('reduce', numbers().reduce((a, b) => a + b)));
scene('take', () => settle('take', numbers().take(1).toArray()));
scene('text', () => settle('text', consumers.text(Readable.from(['a', 'b']))));
scene('json', () => settle('json', consumers.json(Readable.from(['1', '2']))));
scene('buffer', () => settle('buffer', consumers.buffer(Readable.from(['a']))));
