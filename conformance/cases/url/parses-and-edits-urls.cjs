const url = new URL('../a b/^é?x=1&y=%zz+2#top', 'HTTP://me:p w@Bücher.example:80/one/two/');
console.log(url.href, url.origin, JSON.stringify(url), String(url.searchParams));
url.searchParams.append('z', 'a&b');
url.searchParams.set('x', '\ud800');
url.port = 8080;
console.log(url.href);
url.search = '?b=2&a=1&b=0';
url.searchParams.sort();
console.log(url.search, JSON.stringify([...url.searchParams]), url.searchParams.has('b', '0'));
console.log(URL.canParse('nope'), URL.parse('/x', 'bad'), new URL('blob:https://a.example/1').origin);
try {
  new URL('http://[::1');
} catch (error) {
  console.log(error.code, error.input);
}
