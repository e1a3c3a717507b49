// Works trace pages as a reader would, and reports each way in which they were not as expected.

export const until = async (isDone) => {
  while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 10));
};

const failures = [];

// wanted is a value, or a pattern for a text.
export function expect(name, got, wanted) {
  const isRight = wanted instanceof RegExp ? wanted.test(got) : got === wanted;
  if (!isRight) failures.push(`${name}: got ${JSON.stringify(got)}, want ${wanted}`);
}

class Page {
  constructor(window) {
    this.window = window;
    window.addEventListener('error', ({ message }) => failures.push(`${window.location}: ${message}`));
  }

  all(selector) {
    return Array.from(this.window.document.querySelectorAll(selector));
  }

  one(selector) {
    return this.all(selector)[0];
  }

  // Only what a reader can see.
  text(selector) {
    const shown = this.all(selector).filter((node) => node.checkVisibility());
    return shown.map((node) => node.textContent.trim()).join(' | ');
  }

  press(key) {
    this.window.document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }

  async #navigate(start) {
    const changed = new Promise((resolve) => this.window.addEventListener('hashchange', resolve, { once: true }));
    start();
    await changed;
  }

  goTo(hash) {
    return this.#navigate(() => (this.window.location.hash = hash));
  }

  clickLink(selector, text) {
    const link = this.all(selector).find((node) => node.checkVisibility() && node.textContent.includes(text));
    if (!link) throw new Error(`no link "${text}" in ${this.text(selector).slice(0, 500)}`);
    return this.#navigate(() => link.click());
  }

  set(selector, value, event) {
    Object.assign(this.one(selector), { value }).dispatchEvent(new Event(event));
  }

  stepTo(what) {
    while (!this.text('#what').includes(what) && !this.one('#next').disabled) this.press('ArrowRight');
    expect('a step', this.text('#what').includes(what) ? what : 'none', what);
  }

  // Returns what each step says.
  walk(look = () => this.text('#what')) {
    this.press('Home');
    const seen = [look()];
    while (!this.one('#next').disabled) {
      this.press('ArrowRight');
      seen.push(look());
    }
    return seen;
  }

  expectEveryStepSound() {
    if (!this.one('#everything').checked) this.press('a');
    const panels = '#narration, #queues, #pool, #stack';
    const unsound = this.walk(() => this.one('body').querySelectorAll(panels).values().toArray().map((node) => node.textContent).join(' '));
    expect(`${this.window.location.pathname} is sound`, unsound.find((text) => /undefined|NaN|false|\[object/.test(text)), undefined);
  }
}

export async function open(address, width = 1280) {
  const frame = Object.assign(document.createElement('iframe'), { src: address, width, height: 760 });
  document.body.replaceChildren(frame);
  await new Promise((resolve) => (frame.onload = resolve));
  return new Page(frame.contentWindow);
}

export async function report(...scenarios) {
  for (const scenario of scenarios) await scenario().catch((error) => failures.push(`${scenario.name}: ${error}\n${error.stack}`));
  await fetch('/report', { method: 'POST', body: [...failures, `${scenarios.length} scenarios ran`].join('\n') });
}
