// Turns what a terminal sends into 'keypress' events.
const { StringDecoder } = require('string_decoder');

const ESC = '\x1b';
const ESCAPE_CODE_TIMEOUT = 500;
const UNFINISHED = /^\x1b\x1b?(?:O\d?|\[\[?\d{0,3}(?:;\d?)?)?$/;
const SEQUENCE = /^\x1b\x1b?(O|\[\[?)(.*)$/s;
const NUMBERED = /^(\d\d?|\d{3}(?=~))(?:;(\d))?([~^$])$/;
const LETTERED = /^(?:(?:\d;)?(\d))?([A-Za-z])$/;
const CONTROL_NAMES = { '\r': 'return', '\n': 'enter', '\t': 'tab', '\b': 'backspace', '\x7f': 'backspace' };
Object.assign(CONTROL_NAMES, { [ESC]: 'escape', ' ': 'space' });

// By key, the codes that xterm, rxvt, PuTTY and the Linux console send for it.
const CODES = {
  f1: '[P OP [11~ [[A',
  f2: '[Q OQ [12~ [[B',
  f3: '[R OR [13~ [[C',
  f4: '[S OS [14~ [[D',
  f5: '[15~ [[E',
  f6: '[17~',
  f7: '[18~',
  f8: '[19~',
  f9: '[20~',
  f10: '[21~',
  f11: '[23~',
  f12: '[24~',
  up: '[A OA [a Oa',
  down: '[B OB [b Ob',
  right: '[C OC [c Oc',
  left: '[D OD [d Od',
  clear: '[E OE [e Oe',
  home: '[H OH [1~ [7~ [7$ [7^',
  end: '[F OF [4~ [8~ [8$ [8^',
  insert: '[2~ [2$ [2^',
  delete: '[3~ [3$ [3^',
  pageup: '[5~ [[5~ [5$ [5^',
  pagedown: '[6~ [[6~ [6$ [6^',
  tab: '[Z',
  'paste-start': '[200~',
  'paste-end': '[201~',
};
const names = new Map(Object.entries(CODES).flatMap(([name, codes]) => codes.split(' ').map((code) => [code, name])));

function describeSequence(key, introducer, body) {
  const numbered = NUMBERED.exec(body);
  const lettered = LETTERED.exec(body);
  const modifiers = (numbered?.[2] ?? lettered?.[1] ?? 1) - 1;
  const code = introducer + (numbered ? numbered[1] + numbered[3] : (lettered?.[2] ?? body));
  const known = names.has(code);
  key.name = known ? names.get(code) : 'undefined';
  // rxvt puts Ctrl and Shift in the code itself.
  key.ctrl = !!(modifiers & 4) || (known && /^O[a-e]|\^$/.test(code));
  key.meta = !!(modifiers & 10);
  key.shift = !!(modifiers & 1) || (known && /^\[[a-eZ]|\$$/.test(code));
  key.code = code;
}

function describeCharacter(key, character, escaped) {
  key.meta = escaped;
  if (Object.hasOwn(CONTROL_NAMES, character)) {
    key.name = CONTROL_NAMES[character];
  } else if (character <= '\x1a') {
    key.name = String.fromCharCode(character.charCodeAt(0) + 0x60);
    key.ctrl = true;
  } else if (/^[0-9A-Za-z]$/.test(character)) {
    key.name = character.toLowerCase();
    key.shift = character !== key.name;
  }
}

function emitKey(stream, sequence) {
  const key = { sequence, name: undefined, ctrl: false, meta: false, shift: false };
  const escaped = sequence[0] === ESC;
  const parts = escaped && SEQUENCE.exec(sequence);
  if (parts) describeSequence(key, parts[1], parts[2]);
  else describeCharacter(key, escaped ? sequence.replace(/^\x1b\x1b?/, '') || ESC : sequence, escaped);
  stream.emit('keypress', escaped ? undefined : sequence, key);
}

const decoding = new WeakSet();

function emitKeypressEvents(stream, editor = {}) {
  if (decoding.has(stream)) return;
  decoding.add(stream);
  const decoder = new StringDecoder('utf8');
  let pending = '';
  let timer = null;

  function flush() {
    const sequence = pending;
    pending = '';
    emitKey(stream, sequence);
  }

  function onData(data) {
    if (stream.listenerCount('keypress') === 0) {
      stream.removeListener('data', onData);
      return stream.on('newListener', onNewListener);
    }
    const characters = [...decoder.write(data)];
    if (characters.length === 0) return;
    if (timer) require('timers').clearTimeout(timer);
    characters.forEach((character, index) => {
      // A tab in the middle of pasted text is just a tab.
      editor.isCompletionEnabled = index === characters.length - 1;
      pending += character;
      if (pending[0] !== ESC || !UNFINISHED.test(pending)) flush();
    });
    // Only silence tells the Escape key from the start of a sequence.
    const delay = editor.escapeCodeTimeout ?? ESCAPE_CODE_TIMEOUT;
    timer = pending.endsWith(ESC) ? require('timers').setTimeout(flush, delay) : null;
  }

  function onNewListener(type) {
    if (type !== 'keypress') return;
    stream.on('data', onData);
    stream.removeListener('newListener', onNewListener);
  }

  if (stream.listenerCount('keypress') > 0) stream.on('data', onData);
  else stream.on('newListener', onNewListener);
}

module.exports = { emitKeypressEvents };
