// Where a loop sleeps until something that it waits for may have changed.
class Wakeup {
  #resolve = null;
  wake = () => this.#resolve?.();

  sleep() {
    return new Promise((resolve) => (this.#resolve = resolve));
  }
}

module.exports = { Wakeup };
