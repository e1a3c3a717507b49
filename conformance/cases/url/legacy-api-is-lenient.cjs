const url = require('url');
const inputs = ['/p?a=1&a=2', '//a/b', ' HTTP://u%40:p@Host.example:81\\x y?q="#h ', 'mailto:me@a.example', 'http://[::1]:8/', 'file:///etc', 'git+ssh://git@a.example:me/repo', 'a/b#c', 'http://é.example', ''];
for (const input of inputs) console.log(JSON.stringify(url.parse(input, true)));
for (const from of ['http://a/b/c/d;p?q', '/one/two', 'one/two']) {
  console.log(['g', '../../../g', '//g', '?y', '#s', '', '.', '..', '/./g', 'https://x/y'].map((to) => url.resolve(from, to)).join(' '));
}
console.log(url.format({ protocol: 'https', hostname: '::1', port: 1, pathname: 'a?', query: { b: [1, 2] }, hash: 'h' }));
console.log(url.format(new URL('https://a:b@測試.example/?q#f'), { auth: false, fragment: false, unicode: true }));
