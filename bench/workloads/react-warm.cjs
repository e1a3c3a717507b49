// Prints the time of one render, once a compiling engine has had a second to optimise it.
const render = require('./react-table.cjs');

function timePerRender(duration) {
  const start = performance.now();
  let renders = 0;
  for (; performance.now() - start < duration; renders++) render();
  return (performance.now() - start) / renders;
}

timePerRender(1000);
console.log(timePerRender(500));
