setTimeout(() => console.log('timer'));
scheduler.postTask(() => console.log('task'));
queueMicrotask(() => console.log('microtask'));
for (const part of [1, 2, 3]) {
  await scheduler.yield();
  console.log('continuation', part);
}
setTimeout(() => console.log('done'));
