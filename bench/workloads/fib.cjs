// Prints how long the engine alone takes, in ms: node's start-up would be most of its time.
const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));

const start = performance.now();
fib(Number(process.argv[2]));
console.log(performance.now() - start);
