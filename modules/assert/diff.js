// Draws the difference between two inspected values.
const { showsColors } = require('internal/inspect');
const { diffItems } = require('../util/shared.js');

const SHORT_PAIR = 12;
const LINE_WIDTH = 80;
// A caret under one of the first characters would add nothing.
const FIRST_CARET = 3;
const CONTEXT_LINES = 5;
const MAX_LINES = 50;
const STDERR = 2;

const isObject = (value) => typeof value === 'object' && value !== null;

function palette() {
  const colored = showsColors(STDERR);
  const paint = (code) => (colored ? `\x1b[${code}m` : '');
  return { colored, green: paint(32), red: paint(31), blue: paint(34), gray: paint(90), plain: paint(39) };
}

function describeDifference({ actual, expected, shown, heading, message, full, partial }) {
  const colors = palette();
  const legend = `${colors.green}+ actual${colors.plain} ${colors.red}- expected${colors.plain}`;
  const [left, right] = shown;
  const title = message ?? heading;

  if (!shown.some((text) => text.includes('\n')) && !(isObject(actual) && isObject(expected))) {
    const strings = [actual, expected].filter((value) => typeof value === 'string').length;
    const signedZeros = actual === 0 && expected === 0;
    if (left.length + right.length - 2 * strings <= SHORT_PAIR && !signedZeros)
      return `${title}\n\n${left} !== ${right}\n`;
    if (strings === 2 && colors.colored) {
      return `${title}\n${colors.green}actual${colors.plain} ${colors.red}expected${colors.plain}\n\n${drawCharacters(left, right, colors)}\n`;
    }
    return `${title}\n${legend}\n\n${colors.green}+${colors.plain} ${left}\n${colors.red}- ${colors.plain}${right}${caret(left, right)}\n`;
  }

  if (left === right) {
    const lines = left.split('\n');
    const body =
      lines.length > MAX_LINES && !full ? ['... Skipped lines', ...lines.slice(0, MAX_LINES), '...}'].join('\n') : left;
    return `${message ?? 'Values have same structure but are not reference-equal:'}\n\n${body}\n`;
  }

  const { lines, skipped } = drawLines(
    diffItems(left.split('\n'), right.split('\n'), isObject(actual)),
    colors,
    partial,
  );
  const key = partial
    ? `${colors.gray}${colors.colored ? '' : '+ '}actual${colors.plain} ${colors.red}- expected${colors.plain}`
    : legend;
  return `${title}\n${key}${skipped ? '\n... Skipped lines' : ''}\n\n${lines.join('\n')}\n`;
}

function caret(left, right) {
  if (left.length + right.length > LINE_WIDTH) return '';
  const at = left.split('').findIndex((character, index) => character !== right[index]);
  return at >= FIRST_CARET ? `\n${' '.repeat(at + 2)}^` : '';
}

function drawCharacters(left, right, { green, red, plain }) {
  const color = { 1: green, 0: plain, [-1]: red };
  return diffItems(left.split(''), right.split(''))
    .map(([side, character]) => color[side] + character + plain)
    .join('');
}

function drawLines(edits, { colored, green, red, blue, gray, plain }, partial) {
  const lines = [];
  let shared = [];
  let skipped = false;
  for (const [side, line] of edits) {
    if (side === 0) {
      shared.push(`${plain}  ${line}`);
      continue;
    }
    // Dots in place of a single line would save nothing.
    if (shared.length > CONTEXT_LINES + 2) {
      shared = [...shared.slice(0, CONTEXT_LINES), `${blue}...${plain}`, shared.at(-1)];
      skipped = true;
    }
    lines.push(...shared);
    shared = [];
    if (side < 0) lines.push(`${red}-${plain} ${line}`);
    else if (partial && colored) lines.push(`${gray}  ${line}${plain}`);
    else lines.push(`${green}+${plain} ${line}`);
  }
  return { lines: [...lines, ...shared.slice(0, CONTEXT_LINES)], skipped };
}

module.exports = { describeDifference };
