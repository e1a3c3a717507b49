const worker = new Worker('./fixtures/echo.mjs', { type: 'module' });
worker.postMessage('throw');
worker.onerror = (event) => {
  event.preventDefault();
  console.log(event.message, 'at line', event.lineno);
  worker.postMessage('still there?');
};
worker.onmessage = ({ data }) => {
  console.log(data);
  console.log('done');
};
