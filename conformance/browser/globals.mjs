for (const name of ['process', 'require', 'module', 'setImmediate', 'Buffer', 'global', '__filename']) {
  console.log(name, eval(`typeof ${name}`));
}
console.log(window === globalThis, self === globalThis, globalThis instanceof EventTarget);
console.log(
  await import('node:fs').then(
    () => 'loaded',
    () => 'no node:fs',
  ),
);
console.log('done');
