const readline = require('readline');
const { PassThrough, Readable } = require('stream');

(async () => {
  // The lines are the same wherever the bytes are cut.
  const bytes = Buffer.from('one\r\ntwo\n\nthré\rfour\u2028last');
  const results = new Set();
  for (let cut = 1; cut < bytes.length; cut++) {
    const input = Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)]);
    const lines = [];
    for await (const line of readline.createInterface({ input, crlfDelay: Infinity })) lines.push(line);
    results.add(lines.join('|'));
  }
  console.log(results);

  const [input, output] = [new PassThrough(), new PassThrough()];
  const rl = readline.promises.createInterface({ input, output });
  const answer = rl.question('name? ');
  input.write('Ada\n');
  console.log(await answer, rl.getPrompt());
  const controller = new AbortController();
  const dropped = rl.question('age? ', { signal: controller.signal });
  controller.abort();
  await dropped.catch((error) => console.log(error.code));
  rl.close();
  await rl.question('late? ').catch((error) => console.log(error.code));
  await new readline.promises.Readline(output).cursorTo(1, 2).moveCursor(-1, 3).clearLine(0).commit();
  console.log(JSON.stringify(output.read().toString()));
})();
