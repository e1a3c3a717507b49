// A return inside a finally block that is itself abandoned leaves the earlier return as it was.
function byThrow() {
  try {
    return 'first';
  } finally {
    try {
      try { return 'second'; } finally { throw new Error(); }
    } catch {}
  }
}
function* byBreak() {
  try {
    return 'first';
  } finally {
    inner: try { return 'second'; } finally { yield 'between'; break inner; }
  }
}
const steps = byBreak();
console.log(byThrow(), steps.next(), steps.next());
