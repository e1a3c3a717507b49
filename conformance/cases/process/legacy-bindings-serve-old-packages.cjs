console.log(Object.keys(process.binding('natives')).includes('fs'));
console.log(process.binding('constants').fs.O_RDWR, process.binding('constants').os.errno.ENOENT);
console.log(process.binding('util').isDate(new Date()), process.binding('uv').errname(process.binding('uv').UV_EOF));
console.log(process.binding('buffer').kStringMaxLength === require('node:buffer').constants.MAX_STRING_LENGTH);

// How nyc reaches every child.
const spawner = process.binding('spawn_sync');
const { spawn } = spawner;
spawner.spawn = (options) => spawn({ ...options, envPairs: [...options.envPairs, 'ADDED=by a patch'] });
console.log(require('node:child_process').execSync('printf %s "$ADDED"', { encoding: 'utf8' }));
