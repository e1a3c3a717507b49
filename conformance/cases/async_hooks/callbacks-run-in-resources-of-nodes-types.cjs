const { createHook, executionAsyncId } = require('node:async_hooks');
const { exec } = require('node:child_process');
const crypto = require('node:crypto');
const fs = require('node:fs');
const zlib = require('node:zlib');

const types = new Map();
createHook({ init: (id, type) => types.set(id, type) }).enable();

const starters = {
  stat: (done) => fs.stat('.', done),
  gzip: (done) => zlib.gzip('text', done),
  randomBytes: (done) => crypto.randomBytes(4, done),
  generatePrime: (done) => crypto.generatePrime(16, done),
  checkPrime: (done) => crypto.checkPrime(7n, done),
  exit: (done) => exec('true').on('exit', done),
  portClose: (done) => new MessageChannel().port1.on('close', done).close(),
};

(async () => {
  for (const [name, start] of Object.entries(starters)) {
    console.log(name, await new Promise((resolve) => start(() => resolve(types.get(executionAsyncId())))));
  }
})();
