// A descriptor that the process inherited must not reach its own children. Its raised limit must.
const { execSync } = require('node:child_process');

if (process.argv[2] === 'child') {
  const shell = (command) => execSync(command, { encoding: 'utf8' }).trim();
  console.log(shell('if (: >&7) 2>/dev/null; then echo "fd 7 is open"; else echo "fd 7 is closed"; fi'));
  console.log('the limit was raised:', shell('ulimit -n') !== '100');
} else {
  execSync(`ulimit -Sn 100; "${process.execPath}" "${__filename}" child 7>/dev/null`, { stdio: 'inherit' });
}
