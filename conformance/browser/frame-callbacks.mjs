let firstTime;
requestAnimationFrame((time) => {
  firstTime = time;
  console.log('a');
  cancelAnimationFrame(cancelled);
  queueMicrotask(() => console.log('microtask of a'));
  scheduler.postTask(() => console.log('task from a'), { priority: 'user-blocking' }).then(nextFrame);
});
const cancelled = requestAnimationFrame(() => console.log('cancelled'));
requestAnimationFrame((time) => console.log('b, in the same frame:', time === firstTime));

function nextFrame() {
  requestAnimationFrame((time) => {
    requestAnimationFrame((next) => {
      console.log('a request from a frame is for a later one:', next > time);
      console.log('done');
    });
  });
}
