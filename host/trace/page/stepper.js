// Walks through the steps of the whole run, or of one request, and keeps the panels at the same one.
import { addressOf, linked, showAddress } from 'page/address.js';
import { showConsole, showStack } from 'page/code.js';
import { byId } from 'page/dom.js';
import { narrate } from 'page/narration.js';
import { showPool, showQueues } from 'page/queues.js';
import { showSource } from 'page/source.js';
import { stateAt } from 'page/state.js';
import { Timeline } from 'page/timeline.js';
import { showWheel } from 'page/wheel.js';
import { requestName } from 'page/words.js';

const PLAY_INTERVAL = 1200;

function kindOf(event) {
  if (event.type === 'warning' || event.type === 'error' || event.dropped) return 'warning';
  if (event.type === 'request' || event.type === 'response') return 'request';
  return event.kind ?? event.end?.kind ?? event.running?.kind ?? event.phase;
}

const familyOf = (request) => [request.id, ...request.made.flatMap(familyOf)];

export class Stepper {
  #run;
  #steps = [];
  #position = 0;
  #followed;
  #player;
  timeline;

  constructor(run) {
    this.#run = run;
    this.timeline = new Timeline(run, (time) => this.goTo(this.#steps.findLastIndex((step) => step.t <= time)));
    this.#chooseSteps();
  }

  #chooseSteps() {
    const { steps, everyStep } = this.#run;
    const family = this.#followed && new Set(familyOf(this.#followed));
    const own = (all) => (family ? all.filter(({ request }) => family.has(request)) : all);
    this.#steps = own(byId('everything').checked ? everyStep : steps);
    if (this.#steps.length === 0) this.#steps = own(everyStep);
  }

  #goToOrBefore({ index }) {
    this.goTo(this.#steps.findLastIndex((step) => step.index <= index));
  }

  // Lands exactly on an event, and widens the steps if they lack it.
  open(event, request) {
    this.#followed = request;
    this.#chooseSteps();
    if (!this.#steps.includes(event) && request && !familyOf(request).includes(event.request)) {
      this.open(event, undefined);
      return;
    }
    if (!this.#steps.includes(event)) {
      byId('everything').checked = true;
      this.#chooseSteps();
    }
    this.timeline.follow(request);
    this.#goToOrBefore(event);
  }

  stopFollowing() {
    this.open(this.#steps[this.#position], undefined);
  }

  toggleEverything() {
    const current = this.#steps[this.#position];
    this.#chooseSteps();
    this.#goToOrBefore(current);
  }

  moveBy(steps) {
    this.goTo(this.#position + steps);
  }

  goTo(wanted) {
    const [run, last] = [this.#run, this.#steps.length - 1];
    const position = (this.#position = Math.max(Math.min(wanted, last), 0));
    const event = this.#steps[position];
    const state = stateAt(run, event);
    const [what, why] = narrate(run, event, state);
    byId('what').replaceChildren(...(event.type === 'output' ? [what] : linked(run, what)));
    byId('why').replaceChildren(...linked(run, why));
    byId('narration').className = kindOf(event);
    byId('position').textContent = `step ${position + 1} of ${last + 1}`;
    Object.assign(byId('slider'), { max: last, value: position });
    byId('first').disabled = byId('back').disabled = position === 0;
    byId('next').disabled = byId('last').disabled = position === last;
    byId('following').hidden = !this.#followed;
    if (this.#followed) byId('followed').replaceChildren(...linked(run, requestName(this.#followed)));
    this.timeline.show(event); // first, because its height decides how much source is in view
    showSource(run, event, kindOf(event));
    showStack(run, event);
    showConsole(run, event);
    showWheel(run, event, state);
    showQueues(run, event, state);
    showPool(run, event, state);
    if (position === last) this.pause();
    showAddress(addressOf(run, event, this.#followed));
  }

  pause() {
    this.#player = clearInterval(this.#player);
    byId('play').textContent = 'Play';
  }

  togglePlay() {
    if (this.#player) return this.pause();
    if (this.#position === this.#steps.length - 1) this.goTo(0);
    this.#player = setInterval(() => this.moveBy(1), PLAY_INTERVAL);
    byId('play').textContent = 'Pause';
  }
}
