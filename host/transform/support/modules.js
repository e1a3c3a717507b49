// Runs the body of a module that has top-level await: a generator that yields what it awaits.
async function runBody(generator) {
  for (let step = support.resume(generator); !step.done;) {
    let hasFailed = false;
    let value;
    try {
      support.awaitFor?.(generator);
      value = await step.value;
    } catch (error) {
      hasFailed = true;
      value = error;
    }
    step = support.resume(generator, value, hasFailed);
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
