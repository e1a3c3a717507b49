for (const name of ['a', 'b']) {
  setTimeout(() => {
    console.log('timer', name);
    Promise.resolve()
      .then(() => console.log('promise', name))
      .then(() => console.log('chained', name));
  });
}
setTimeout(() => console.log('done'));
