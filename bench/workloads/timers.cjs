const count = Number(process.argv[2]);
let fired = 0;
const fire = () => fired++;
for (let i = 0; i < count; i++) setTimeout(fire, i % 50);
process.on('exit', () => (process.exitCode = fired === count ? 0 : 1));
