const count = Number(process.argv[2]);
let fired = 0;
for (let i = 0; i < count; i++) setTimeout(() => fired++, i % 50);
process.on('exit', () => (process.exitCode = fired === count ? 0 : 1));
