// What the four examples share: a job of 72 ms, and an animation that shows what it costs.
export const PARTS = 18;

export function doPart() {
  const until = performance.now() + 4;
  while (performance.now() < until);
}

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

// Starts the job between two frames, and keeps asking for frames until it has ended.
export async function animateDuring(job) {
  let isOver = false;
  let last = await nextFrame();
  let longestGap = 0;
  setTimeout(async function startJob() {
    const started = performance.now();
    await job();
    console.log(`the job took ${Math.round(performance.now() - started)} ms`);
    isOver = true;
  });
  while (!isOver) {
    const time = await nextFrame();
    longestGap = Math.max(longestGap, time - last);
    last = time;
  }
  console.log(`the longest gap between frames was ${Math.round(longestGap)} ms`);
}
