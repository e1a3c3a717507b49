// A stack that grows by push and is cut by its length.
const turns = Number(process.argv[2]);
const stack = [];
for (let turn = 0; turn < turns; turn++) {
  stack.push(turn, turn);
  stack.length--;
}
process.exitCode = stack.length === turns ? 0 : 1;
