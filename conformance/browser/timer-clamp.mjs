// An unclamped timer is queued at once, ahead of a task posted after it.
function nest(depth) {
  let taskRan = false;
  setTimeout(() => {
    console.log('depth', depth, taskRan ? 'clamped' : 'at once');
    if (depth < 9) nest(depth + 1);
    else console.log('done');
  });
  scheduler.postTask(() => (taskRan = true));
}
nest(1);
