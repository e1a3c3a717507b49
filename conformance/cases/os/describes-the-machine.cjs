// The values differ between machines, so this checks their shapes and how they relate.
const os = require('node:os');

for (const name of ['arch', 'endianness', 'homedir', 'hostname', 'machine', 'platform', 'release', 'type', 'uptime', 'version']) {
  console.log(name, typeof os[name](), String(os[name]()).length > 0);
}
console.log(os.freemem() > 0 && os.freemem() <= os.totalmem(), os.loadavg().length, os.availableParallelism() >= 1);
console.log(Object.keys(os.cpus()[0]), Object.keys(os.cpus()[0].times), Object.keys(os.userInfo()), os.userInfo().uid === process.getuid());
console.log(Object.values(os.networkInterfaces()).flat().find(({ address }) => address === '127.0.0.1'));
console.log(JSON.stringify(os.EOL), os.devNull, os.constants.signals.SIGKILL, os.constants.errno.ENOENT, os.constants.priority.PRIORITY_LOW);
process.env.TMPDIR = '/somewhere/';
process.env.HOME = '/a home';
console.log(os.tmpdir(), os.homedir(), `${os.platform}` === process.platform);
os.setPriority(19);
console.log(os.getPriority());
for (const bad of [() => os.setPriority(20), () => os.getPriority('1'), () => os.getPriority(2 ** 31 - 1)]) {
  try {
    bad();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
