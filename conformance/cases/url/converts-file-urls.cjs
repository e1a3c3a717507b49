const { fileURLToPath, pathToFileURL } = require('url');
for (const path of ['/a b/é#?%.js', '/dir/', '/back\\slash\n', '/~[x]|^']) {
  const url = pathToFileURL(path);
  console.log(url.href, fileURLToPath(url) === path);
}
console.log(pathToFileURL('C:\\a\\b c', { windows: true }).href, fileURLToPath('file://nas/x/y', { windows: true }));
for (const bad of ['https://a.example/', 'file://host/x', 'file:///a%2Fb', 7]) {
  try {
    fileURLToPath(bad);
  } catch (error) {
    console.log(error.code);
  }
}
