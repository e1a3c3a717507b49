const p = require('./fixtures/project.cjs')({
  'syntax.cjs': 'const é = 1;\nconst b = é extra;', 'first-line.cjs': 'foo(});', 'import.cjs': 'import fs from "fs";',
  'await.cjs': 'function f() {\n  await g();\n}', 'syntax.mjs': 'import "fs";\nlet a = ;', 'link.mjs': '\nimport { no } from "fs";',
  'stack.mjs': 'import "fs"; export const a = 1; console.log(new Error().stack.match(/stack.mjs:\\d+:\\d+/)[0]);',
  'types.ts': `interface A { a: number }\ntype B = A[];\nfunction f(a: A, b?: B): string {\n  return (\n    a as any\n  ) && new Error().stack!;\n}
console.log(f({ a: 1 } satisfies A).match(/types.ts:\\d+:\\d+/g));`,
  'stuck.mjs': 'import "./waits.mjs";', 'waits.mjs': 'await 0;\nconst a = await new Promise(() => {});',
});

for (const name of ['syntax.cjs', 'first-line.cjs', 'import.cjs', 'await.cjs', 'syntax.mjs', 'link.mjs', 'stack.mjs', 'types.ts', 'stuck.mjs', 'none.js']) {
  const { status, stdout, stderr } = p.run([name]);
  const lines = p.clean(stderr).split('\n');
  const at = lines.findIndex((line) => /ROOT\/[\w.-]+:\d+$/.test(line));
  console.log(name, status, stdout.trim());
  if (at >= 0) console.log(lines[at], '|', lines[at + 1], '| column', lines[at + 2].indexOf('^'));
  console.log(lines.find((line) => /^\w*Error/.test(line)));
}
