// Nothing is pending here while the worker waits for its timer.
const worker = new Worker('./fixtures/echo.mjs', { type: 'module', name: 'helper' });
worker.postMessage('later');
worker.addEventListener('message', ({ data }) => {
  console.log(data);
  if (data === 'echo: close') setTimeout(() => console.log('done'), 50);
  else worker.postMessage('close');
});
