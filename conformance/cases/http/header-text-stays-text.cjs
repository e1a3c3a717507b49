const http = require('http');

const res = new http.ServerResponse({ method: 'GET' });
const attempts = [
  () => res.setHeader('a', 'b\r\nc: d'),
  () => res.setHeader('a b', 'c'),
  () => res.setHeader('a', '\u010a'),
  () => res.setHeader('a', undefined),
  () => res.addTrailers({ a: 'b\n' }),
  () => res.writeHead(99),
  () => res.writeHead(200, 'OK\r\n'),
  () => http.request({ path: '/ HTTP/1.1' }),
  () => http.request({ method: 'GET /' }),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
