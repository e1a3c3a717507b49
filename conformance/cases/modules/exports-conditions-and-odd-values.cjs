const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = fs.mkdtempSync(path.join(require('node:os').tmpdir(), 'exports-'));
const manifests = {
  native: { exports: { 'node-addons': './addons.js', default: './index.js' } },
  off: { exports: false },
  number: { exports: 1 },
};
for (const [name, manifest] of Object.entries(manifests)) {
  const folder = path.join(root, 'node_modules', name);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  for (const file of ['addons', 'index']) fs.writeFileSync(path.join(folder, `${file}.js`), `module.exports = '${file}'`);
}
const source = `${JSON.stringify(Object.keys(manifests))}.map((name) => require(name)).join()`;
for (const flags of [[], ['--no-addons']]) {
  console.log(flags, String(execFileSync(process.execPath, [...flags, '-p', source], { cwd: root })).trim());
}
fs.rmSync(root, { recursive: true });
