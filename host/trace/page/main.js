// Ties the views to the address and the controls.
import { addressOf, parseAddress } from 'page/address.js';
import { byId, html } from 'page/dom.js';
import { prepareLists, showRequests, showSearch, showWarnings } from 'page/lists.js';
import { fatalErrorOf } from 'page/narration.js';
import { replay } from 'page/replay.js';
import { Stepper } from 'page/stepper.js';
import { restoreTheme, toggleTheme } from 'page/theme.js';
import { count, place, shortened, troubleText } from 'page/words.js';

// A run with no more steps than this, and no requests or warnings, needs no lists and no search.
const FEW_STEPS = 100;
// A run with this many requests opens at their list.
const MANY_REQUESTS = 20;

restoreTheme();
const run = replay(JSON.parse(byId('records').textContent));
const stepper = new Stepper(run);

function showView(view) {
  document.body.dataset.view = view;
  if (view !== 'steps') stepper.pause();
  if (view !== 'search') byId('search').value = '';
}

function showSteps() {
  showView('steps');
  stepper.moveBy(0);
}

function openingAddress() {
  // Where a run that --find-races found goes wrong.
  const flip = run.troubles.find(({ code }) => code === 'flip');
  if (flip) return addressOf(run, flip);
  return run.requests.size >= MANY_REQUESTS ? '#requests' : '';
}

function route() {
  const { hash } = location;
  const wanted = parseAddress(run, hash || openingAddress());
  if (!wanted) showSteps();
  else showView(wanted.view);
  if (wanted?.view === 'steps') stepper.open(wanted.event, wanted.request);
  if (wanted?.view === 'requests') showRequests(run, wanted.request);
  if (wanted?.view === 'warnings') showWarnings(run);
  byId('lost').hidden = Boolean(wanted || !hash);
  byId('lost').textContent = `This page has no ${shortened(hash, 40)}${run.end.leftOut ? ', or has left it out' : ''}.`;
}

function search() {
  const query = byId('search').value.trim();
  if (!query) return route();
  showView('search');
  showSearch(run, query);
}

function showNotices() {
  const { leftOut, requestsLeftOut = 0, warningsLeftOut = 0, whole } = run.end;
  const exit = run.events.findLast(({ type, thread }) => type === 'exit' && !thread);
  const error = exit && fatalErrorOf(run, exit);
  const notify = (id, ...content) => Object.assign(byId(id), { hidden: false }).append(...content);
  if (error) {
    const text = `${shortened(troubleText(error), 200)}${error.at ? ` (${place(error.at)})` : ''}`;
    notify('fatal', html('a', { href: addressOf(run, error) }, text));
  }
  if (leftOut > 0) {
    notify(
      'left-out',
      `The page is whole for its first ${count(whole, 'event')}. After those it keeps the warnings and the slowest ` +
        `requests, and has left out ${count(requestsLeftOut, 'request')}, ${count(warningsLeftOut, 'warning')} and ` +
        `${count(leftOut, 'event')}. A .jsonl, .json or .txt trace has no limit. `,
    );
  }
  if (!exit) notify('left-out', "The trace is cut off before the program's exit.");
}

function labelTab(id, ...counts) {
  const present = counts.filter(([length]) => length > 0).map(([length, noun]) => count(length, noun));
  Object.assign(byId(id), { hidden: present.length === 0, textContent: present.join(', ') });
}

// Each is [the control's id, its key, its action].
const STEP_CONTROLS = [
  ['first', 'home', () => stepper.goTo(0)],
  ['back', 'arrowleft', () => stepper.moveBy(-1)],
  ['next', 'arrowright', () => stepper.moveBy(1)],
  ['last', 'end', () => stepper.goTo(Infinity)],
  ['play', ' ', () => stepper.togglePlay()],
  ['everything', 'a', () => stepper.toggleEverything()],
  ['zoom-in', '+', () => stepper.timeline.zoomBy(2)],
  ['zoom-out', '-', () => stepper.timeline.zoomBy(0.5)],
  ['unfollow', 'escape', () => stepper.stopFollowing()],
];
const PAGE_CONTROLS = [
  ['theme', 't', toggleTheme],
  ['search', '/', () => byId('search').focus()],
  ['steps-tab', undefined, showSteps],
];

function pressKey(event) {
  const controls = document.body.dataset.view === 'steps' ? [...STEP_CONTROLS, ...PAGE_CONTROLS] : PAGE_CONTROLS;
  const [id] = controls.find(([, key]) => key === event.key.toLowerCase()) ?? [];
  // Keys belong to a field that has the focus, and Space to a control that was tabbed to.
  const owners = event.key === ' ' ? '#search, select, button, [type=checkbox]' : '#search, select';
  if (!id || event.target.matches?.(owners) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  byId(id).click();
}

function click({ target, detail }) {
  // A control keeps the focus only from the keyboard, so that after a click Space still plays.
  if (detail > 0 && document.activeElement.matches('button, [type=checkbox]')) document.activeElement.blur();
  if (detail > 0 && target.matches('label')) setTimeout(() => target.control.blur());
  // A link to the present address changes nothing, but must still leave a search.
  if (target.closest('a')?.hash === location.hash) route();
}

for (const [id, , action] of [...STEP_CONTROLS, ...PAGE_CONTROLS]) byId(id).addEventListener('click', action);
byId('slider').addEventListener('input', ({ target }) => stepper.goTo(target.valueAsNumber));
byId('search').addEventListener('input', search);
addEventListener('keydown', pressKey);
addEventListener('click', click);
addEventListener('hashchange', route);

byId('script').textContent = `${run.start.browser ? '--browser ' : ''}${run.start.file ?? ''}`;
document.title = `${run.start.file ?? 'script'} · minijs trace`;
byId('views').hidden = run.requests.size + run.troubles.length === 0 && run.steps.length <= FEW_STEPS;
const { warning: warnings = [], error: errors = [] } = Object.groupBy(run.troubles, ({ type }) => type);
labelTab('requests-tab', [run.requests.size, 'request']);
labelTab('warnings-tab', [warnings.length, 'warning'], [errors.length, 'error']);
prepareLists(run);
showNotices();
route();
