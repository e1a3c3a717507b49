const first = setTimeout(() => console.log('cleared timeout ran'));
const second = setInterval(() => console.log('cleared interval ran'));
console.log(typeof first, second - first);
clearInterval(first);
clearTimeout(String(second));
clearTimeout(undefined);
setTimeout(
  function (a, b) {
    console.log(a, b, this === globalThis);
    setTimeout("console.log('done')");
  },
  0,
  'x',
  'y',
);
