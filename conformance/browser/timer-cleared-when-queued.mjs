setTimeout(() => {
  clearTimeout(second);
  console.log('first');
});
const second = setTimeout(() => console.log('second'));
setTimeout(() => console.log('done'));
