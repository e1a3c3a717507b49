// t.plan(): how many assertions and subtests a test must make.
const { invalidArgType } = require('internal/errors');
const { validateNumber, validateObject, validateUint32 } = require('internal/validators');
const { clearTimeout, setTimeout } = require('./real_timers.js');

class Plan {
  #expected;
  #made = 0;
  #wait;
  #onCount;

  constructor(count, options = {}) {
    this.#expected = validateUint32(count, 'count');
    const { wait = false } = validateObject(options, 'options');
    if (typeof wait === 'number') validateNumber(wait, 'options.wait', 0, 2 ** 31 - 1);
    else if (typeof wait !== 'boolean') throw invalidArgType('options.wait', ['boolean', 'number'], wait);
    this.#wait = wait;
  }

  count() {
    this.#made++;
    this.#onCount?.();
  }

  // Rejects with a text, which is all that the report shows.
  async check() {
    if (this.#wait !== false && this.#made < this.#expected) await this.#whenMade();
    if (this.#made !== this.#expected) throw `plan expected ${this.#expected} assertions but received ${this.#made}`;
  }

  #whenMade() {
    return new Promise((resolve, reject) => {
      const expire = () =>
        reject(`plan timed out after ${this.#wait}ms with ${this.#made} assertions when expecting ${this.#expected}`);
      const timer = this.#wait === true ? undefined : setTimeout(expire, this.#wait);
      this.#onCount = () => {
        if (this.#made < this.#expected) return;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

module.exports = { Plan };
