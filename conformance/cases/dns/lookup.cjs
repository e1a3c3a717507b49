const dns = require('node:dns');
const { promisify } = require('node:util');

(async () => {
  console.log(await dns.promises.lookup('localhost', 4));
  console.log(await promisify(dns.lookup)('localhost', { family: 'IPv4' }));
  console.log(await require('node:dns/promises').lookup('::1', { all: true }));
  dns.lookup('127.0.0.1', (...args) => console.log(args));
  for (const args of [[1, () => {}], ['a', 5, () => {}], ['a', { all: 1 }, () => {}], ['a', { order: 'x' }, () => {}], ['a']]) {
    try {
      dns.lookup(...args);
    } catch (error) {
      console.log(error.message);
    }
  }
  console.log(dns.getDefaultResultOrder(), dns.NOTFOUND);
})();
