const { createHash } = require('node:crypto');
const { constants } = require('node:http2');

const entries = Object.entries(constants).sort();
console.log(entries.length, createHash('sha1').update(JSON.stringify(entries)).digest('hex'));
console.log(constants.HTTP2_HEADER_PATH, constants.NGHTTP2_CANCEL, constants.HTTP_STATUS_TEAPOT);
