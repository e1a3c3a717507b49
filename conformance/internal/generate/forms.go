package generate

// A form is one way to get a callback run. In its template, BODY stands for the
// callback's statements and LABEL for the step's label.
type form struct {
	name, template string
	// races marks forms whose order depends on timing, and topLevel those that await there.
	races, topLevel bool
}

var forms = [...]form{
	{name: "tick", template: "process.nextTick(() => {BODY});"},
	{name: "tick", template: "process.nextTick((f) => f(), () => {BODY});"},
	{name: "microtask", template: "queueMicrotask(() => {BODY});"},
	{name: "immediate", template: "setImmediate(() => {BODY});"},
	{name: "immediate", template: "latest = setImmediate(() => {BODY});"},
	{name: "weak immediate", template: "setImmediate(() => {BODY}).unref();"},
	{name: "timeout", races: true, template: "setTimeout(() => {BODY}, 0);"},
	{name: "timeout", races: true, template: "latest = setTimeout(() => {BODY}, 1);"},
	{name: "timeout", races: true, template: "setTimeout(() => {BODY}, 2);"},
	{name: "interval", races: true, template: "setInterval(function () { if (this.ran) clearInterval(this); else { this.ran = true; return; } {BODY} }, 1);"},
	{name: "clear", template: "process.nextTick(() => { latest?.[Symbol.dispose](); {BODY} });"},
	{name: "beforeExit", template: "process.once('beforeExit', () => {BODY});"},

	{name: "then", template: "Promise.resolve().then(() => {BODY});"},
	{name: "chained then", template: "Promise.resolve().then().then(() => {BODY});"},
	{name: "returned promise", template: "Promise.resolve().then(() => Promise.resolve()).then(() => {BODY});"},
	{name: "finally", template: "Promise.resolve().finally(() => log('LABEL cleans up')).then(() => {BODY});"},
	{name: "all", template: "Promise.all([1, Promise.resolve()]).then(() => {BODY});"},
	{name: "race", template: "Promise.race([new Promise(setImmediate), Promise.resolve()]).then(() => {BODY});"},
	{name: "thenable", template: "Promise.resolve({ then(resolve) { log('LABEL is asked'); resolve(); } }).then(() => {BODY});"},
	{name: "await", template: "(async () => { await null; {BODY} })();"},
	{name: "await thenable", template: "(async () => { await { then: (resolve) => resolve() }; {BODY} })();"},
	{name: "await tick", template: "(async () => { await new Promise(process.nextTick); {BODY} })();"},
	{name: "async return", template: "(async () => Promise.resolve())().then(() => {BODY});"},
	{name: "for await", template: "(async () => { for await (const n of [1, Promise.resolve(2)]) log('LABEL has', n); {BODY} })();"},
	{name: "generator", template: "(async () => { for await (const n of (async function* () { yield 1; await 0; yield 2; })()) log('LABEL has', n); {BODY} })();"},
	{name: "generator queue", template: "{ const g = (async function* () { yield* [1]; return 2; })(); g.next().then(() => log('LABEL first')); g.next().then(() => {BODY}); }"},
	{name: "generator return", template: "{ const g = (async function* () { try { yield 1; } finally { log('LABEL closes'); } })(); g.next(); g.return().then(() => {BODY}); }"},

	{name: "throwing tick", template: "process.nextTick(() => { {BODY} throw new Error('LABEL'); });"},
	{name: "throwing microtask", template: "queueMicrotask(() => { {BODY} throw new Error('LABEL'); });"},
	{name: "throwing immediate", template: "setImmediate(() => { {BODY} throw new Error('LABEL'); });"},
	{name: "throwing timeout", races: true, template: "setTimeout(() => { {BODY} throw new Error('LABEL'); });"},
	{name: "rejection", template: "Promise.resolve().then(() => { {BODY} throw new Error('LABEL'); });"},
	{name: "caught", template: "Promise.reject(new Error('LABEL')).catch(() => {BODY});"},
	{name: "caught late", template: "{ const p = Promise.reject(new Error('LABEL')); setImmediate(() => p.catch(() => {BODY})); }"},

	{name: "stat", races: true, template: "fs.stat(file, () => {BODY});"},
	{name: "throwing stat", races: true, template: "fs.stat(file, () => { {BODY} throw new Error('LABEL'); });"},
	{name: "readFile", races: true, template: "fs.readFile(file, () => {BODY});"},
	{name: "promised stat", races: true, template: "fs.promises.stat(file).then(() => {BODY});"},

	{name: "top-level await", topLevel: true, template: "await null; {BODY}"},
	{name: "top-level immediate", topLevel: true, template: "await new Promise(setImmediate); {BODY}"},
}
