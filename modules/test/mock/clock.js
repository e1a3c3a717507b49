// The fake time behind mock.timers, and the timers that wait on it.
const LONGEST_DELAY = 2 ** 31 - 1;

class Timeout {
  #clock;
  #hasRef = true;

  constructor(clock, callback, delay, repeats) {
    this.#clock = clock;
    Object.assign(this, { id: clock.nextId++, callback, delay, repeats });
    this.refresh();
  }

  hasRef() {
    return this.#hasRef;
  }

  ref() {
    this.#hasRef = true;
    return this;
  }

  unref() {
    this.#hasRef = false;
    return this;
  }

  refresh() {
    this.#clock.schedule(this, this.#clock.now + this.delay);
    return this;
  }

  close() {
    this.#clock.cancel(this);
    return this;
  }

  [Symbol.dispose]() {
    this.close();
  }

  [Symbol.toPrimitive]() {
    return this.id;
  }
}

const runsBefore = (a, b) => (a.runAt - b.runAt || a.id - b.id) < 0;

class Clock {
  nextId = 1;
  // The next to run is last.
  #queue = [];
  #byId = new Map();

  constructor(now) {
    this.now = now;
  }

  setTimeout(callback, delay, repeats = false) {
    const wait = delay > LONGEST_DELAY ? 1 : Math.max(Number(delay) || 0, repeats ? 1 : 0);
    return new Timeout(this, callback, wait, repeats);
  }

  // It comes before any timeout that is set for now.
  setImmediate(callback) {
    return new Timeout(this, callback, -1, false);
  }

  schedule(timer, runAt) {
    this.cancel(timer);
    timer.runAt = runAt;
    this.#queue.splice(this.#placeOf(timer), 0, timer);
    this.#byId.set(timer.id, timer);
  }

  // Takes a timer or its id, and says whether it was waiting.
  cancel(given) {
    const timer = given instanceof Timeout ? given : typeof given !== 'object' && this.#byId.get(Number(given));
    if (!timer || this.#byId.get(timer.id) !== timer) return false;
    this.#queue.splice(this.#placeOf(timer), 1);
    return this.#byId.delete(timer.id);
  }

  cancelAll() {
    this.#queue = [];
    this.#byId.clear();
  }

  // As in Node, the time jumps first, so callbacks all see its new value.
  advance(milliseconds) {
    this.now += milliseconds;
    for (let timer; (timer = this.#queue.at(-1))?.runAt <= this.now;) {
      if (timer.repeats) this.schedule(timer, timer.runAt + timer.delay);
      else this.cancel(timer);
      timer.callback();
    }
  }

  advanceToLast() {
    if (this.#queue.length > 0) this.advance(Math.max(this.#queue[0].runAt - this.now, 0));
  }

  #placeOf(timer) {
    let [low, high] = [0, this.#queue.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (runsBefore(timer, this.#queue[middle])) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

module.exports = { Clock };
