addEventListener('error', (event) => console.log('error event:', event.message));
onerror = (message, _file, _line, _column, error) => {
  console.log('onerror:', error.name);
  return true;
};
setTimeout(() => {
  throw new TypeError('boom');
});
setTimeout(() => {
  reportError(new RangeError('reported'));
  console.log('done');
});
