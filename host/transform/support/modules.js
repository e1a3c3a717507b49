// Runs the body of a module that has top-level await: a generator that yields what it awaits.
async function runBody(generator) {
  for (let step = generator.next(); !step.done;) {
    let mode = 'next';
    let value;
    try {
      value = await step.value;
    } catch (error) {
      mode = 'throw';
      value = error;
    }
    step = generator[mode](value);
  }
}

return {
  async runAsync(generator, finished, failed) {
    try {
      await runBody(generator);
    } catch (error) {
      return failed(error);
    }
    finished();
  },
};
