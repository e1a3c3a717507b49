// minijs --watch.
const { statSync } = require('fs');
const { inspect } = require('internal/inspect');
const { childArgs, flagValues } = require('internal/runtime');
const { resolve } = require('path');
const process = require('process');
const { styleText } = require('util');
const { Changes, spawnWatched } = require('./changes.js');

const CLEAR_SCREEN = '\x1bc';

const say = (colour, text) => process.stdout.write(`${styleText(colour, text, { stream: process.stdout })}\n`);

// Whoever forked the watcher means to talk to the script. A message for one that has gone is dropped.
function relayMessages(child) {
  const sendTo = (receiver) => (message, handle) => receiver.send(message, handle, () => {});
  const toChild = sendTo(child);
  process.on('message', toChild);
  child.on('message', sendTo(process)).once('exit', () => process.off('message', toChild));
}

async function main(args) {
  const command = inspect(args.join(' '));
  const changes = new Changes();
  const paths = flagValues('watch-path').map((path) => resolve(path));
  for (const path of paths) {
    if (statSync(path).isDirectory()) changes.watchFolder(path, true);
    else changes.watchFile(path);
  }
  if (paths.length === 0) changes.watchFile(resolve(args[0])); // it may not exist yet

  // Returns a function that stops the script, and resolves with its exit code.
  function start() {
    const began = Date.now();
    const onLoad = (path) => paths.length === 0 && changes.watchFile(path, began);
    const stdio = ['inherit', 'inherit', 'inherit', ...(process.connected ? ['ipc'] : [])];
    const child = spawnWatched([...childArgs, ...args], { stdio }, onLoad);
    if (process.connected) relayMessages(child);
    const exited = new Promise((done) => child.on('exit', done));
    exited.then((code) => {
      const [colour, outcome] = code === 0 ? ['blue', 'Completed'] : ['red', 'Failed'];
      if (!child.killed) say(colour, `${outcome} running ${command}. Waiting for file changes before restarting...`);
    });
    return (signal) => {
      child.kill(signal);
      return exited;
    };
  }

  let stop = start();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, async () => process.exit((await stop(signal)) ?? 0));
  for (;;) {
    await changes.next();
    if (process.stdout.isTTY && flagValues('watch-preserve-output').length === 0) process.stdout.write(CLEAR_SCREEN);
    say('green', `Restarting ${command}`);
    await stop(flagValues('watch-kill-signal').at(-1));
    stop = start();
  }
}

module.exports = { main };
