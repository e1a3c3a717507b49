// nock 14 and msw 2 parse what passes through their sockets with this.
const { HTTPParser, methods, _checkIsHttpToken } = require('_http_common');

function parse(type, ...pieces) {
  const parser = new HTTPParser();
  parser.initialize(type, {});
  parser[HTTPParser.kOnHeadersComplete] = (major, minor, fields, method, ...rest) => {
    console.log('head', major, minor, fields, methods[method], rest);
  };
  parser[HTTPParser.kOnHeaders] = (trailers) => console.log('trailers', trailers);
  parser[HTTPParser.kOnBody] = (chunk) => console.log('body', `${chunk}`);
  parser[HTTPParser.kOnMessageComplete] = () => console.log('end');
  for (const piece of pieces) {
    const result = parser.execute(Buffer.from(piece));
    console.log('took', result.code ?? result);
  }
  parser.finish();
}

parse(HTTPParser.REQUEST, 'POST /a HTTP/1.1\r\nTransfer-', 'Encoding: chunked\r\n\r\n2\r\nhi\r\n0\r\nSum: 1\r\n\r\n');
parse(HTTPParser.REQUEST, 'GET / HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: other\r\n\r\nnot HTTP');
parse(HTTPParser.RESPONSE, 'HTTP/1.0 404 Gone away\r\n\r\nuntil the end');
parse(HTTPParser.REQUEST, '???');
console.log(_checkIsHttpToken('a-b'), _checkIsHttpToken('a b'));
