function sites() {
  const saved = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, frames) => frames;
  const holder = {};
  Error.captureStackTrace(holder, sites);
  const { stack } = holder;
  Error.prepareStackTrace = saved;
  return stack;
}
function report() {
  const site = sites()[1];
  const names = ['getFunctionName', 'getMethodName', 'getTypeName', 'getLineNumber', 'getColumnNumber', 'isToplevel', 'isConstructor', 'isEval', 'isNative', 'isAsync'];
  console.log(names.map((name) => String(site[name]())).join(' '), site.getFileName().endsWith('frames.cjs'), typeof site.getFunction());
}
function plain() { report(); }
function Maker() { report(); plain(); }
class Tool { use() { report(); } }
plain();
new Maker();
new Tool().use();
({ alias: plain }).alias();

const standard = Error.prepareStackTrace;
Error.prepareStackTrace = (error, frames) => `${standard(error, frames.slice(0, 0))}! ${typeof new Error().stack}`;
console.log(new TypeError('wrapped').stack);
