const qs = require('querystring');
console.log(JSON.stringify(qs.parse('a=1&a=2&b&=c&&d=%E9+%C3%A9%&__proto__=x')));
console.log(JSON.stringify(qs.parse('a:1;;b:2;;c:3', ';;', ':', { maxKeys: 2 })));
console.log(qs.stringify({ a: [1, 'é &'], b: null, c: 1e21, d: [], e: true }));
