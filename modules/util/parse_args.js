// util.parseArgs().
const { invalidArgType, invalidArgValue, nodeError } = require('internal/errors');
const { validateArray, validateBoolean, validateObject, validateString } = require('internal/validators');

const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
const looksLikeOption = (arg) => arg.length > 1 && arg.startsWith('-');
const badValue = (message) => nodeError(TypeError, 'ERR_PARSE_ARGS_INVALID_OPTION_VALUE', message);

function commandLine() {
  const { argv, execArgv } = require('process');
  const hasScript = !execArgv.some((flag) => /^(?:-e|-p|-pe|--eval|--print)(?:=|$)/.test(flag));
  return argv.slice(hasScript ? 2 : 1);
}

// Returns a Map from each long name to { type, short, multiple, fallback }.
function readOptions(options) {
  const specs = new Map();
  for (const [name, given] of Object.entries(validateObject(options, 'options'))) {
    const path = `options.${name}`;
    validateObject(given, path);
    const [type, short, multiple, fallback] = ['type', 'short', 'multiple', 'default'].map((key) => own(given, key));
    if (type !== 'string' && type !== 'boolean') throw invalidArgType(`${path}.type`, "('string|boolean')", type);
    if (Object.hasOwn(given, 'short') && validateString(short, `${path}.short`).length !== 1) {
      throw invalidArgValue(`${path}.short`, short, 'must be a single character');
    }
    if (Object.hasOwn(given, 'multiple')) validateBoolean(multiple, `${path}.multiple`);
    if (fallback !== undefined) {
      const validate = type === 'string' ? validateString : validateBoolean;
      if (multiple)
        validateArray(fallback, `${path}.default`).forEach((item, at) => validate(item, `${path}.default[${at}]`));
      else validate(fallback, `${path}.default`);
    }
    specs.set(name, { type, short, multiple, fallback });
  }
  return specs;
}

function tokenize(args, specs) {
  const tokens = [];
  const takesValue = (name) => specs.get(name)?.type === 'string';
  let index = 0;

  function addOption(name, rawName, inline) {
    const token = { kind: 'option', name, rawName, index, value: undefined, inlineValue: undefined };
    if (inline !== undefined) Object.assign(token, { value: inline, inlineValue: true });
    else if (takesValue(name) && index + 1 < args.length)
      Object.assign(token, { value: args[++index], inlineValue: false });
    tokens.push(token);
  }

  // In -abfFILE, the first letter that takes a value takes the rest.
  function addShortOptions(letters) {
    for (let at = 0; at < letters.length; at++) {
      const name = [...specs.keys()].find((long) => specs.get(long).short === letters[at]) ?? letters[at];
      const inline = (takesValue(name) && letters.slice(at + 1)) || undefined;
      addOption(name, `-${letters[at]}`, inline);
      if (inline) return;
    }
  }

  for (let terminated = false; index < args.length; index++) {
    const arg = args[index];
    if (terminated || !looksLikeOption(arg)) {
      tokens.push({ kind: 'positional', index, value: arg });
    } else if (arg === '--') {
      tokens.push({ kind: 'option-terminator', index });
      terminated = true;
    } else if (arg.startsWith('--')) {
      const [, name, inline] = /^--(.[^=]*)(?:=(.*))?$/s.exec(arg);
      addOption(name, `--${name}`, inline);
    } else {
      addShortOptions(arg.slice(1));
    }
  }
  return tokens;
}

function checkOption({ name, rawName, value, inlineValue }, spec, allowPositionals) {
  if (!spec) {
    const hint = `. To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- ${JSON.stringify(rawName)}`;
    throw nodeError(
      TypeError,
      'ERR_PARSE_ARGS_UNKNOWN_OPTION',
      `Unknown option '${rawName}'${allowPositionals ? hint : ''}`,
    );
  }
  const usage = `${spec.short ? `-${spec.short}, ` : ''}--${name}`;
  if (spec.type === 'boolean') {
    if (value !== undefined) throw badValue(`Option '${usage}' does not take an argument`);
  } else if (value === undefined) {
    throw badValue(`Option '${usage} <value>' argument missing`);
  } else if (!inlineValue && looksLikeOption(value)) {
    const shortForm = rawName.startsWith('--') ? '' : ` or '${rawName}-XYZ'`;
    throw badValue(
      `Option '${rawName}' argument is ambiguous.\nDid you forget to specify the option argument for '${rawName}'?\n` +
        `To specify an option argument starting with a dash use '--${name}=-XYZ'${shortForm}.`,
    );
  }
}

function parseArgs(config = {}) {
  const flag = (name, fallback) => validateBoolean(own(config, name) ?? fallback, name);
  const args = validateArray(own(config, 'args') ?? commandLine(), 'args');
  const strict = flag('strict', true);
  const allowPositionals = flag('allowPositionals', !strict);
  const returnsTokens = flag('tokens', false);
  const allowNegative = flag('allowNegative', false);
  const specs = readOptions(own(config, 'options') ?? {});

  const tokens = tokenize(args, specs);
  const values = Object.create(null);
  const positionals = [];
  for (const token of tokens) {
    if (token.kind === 'positional') {
      if (!allowPositionals) {
        const message = `Unexpected argument '${token.value}'. This command does not take positional arguments`;
        throw nodeError(TypeError, 'ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL', message);
      }
      positionals.push(token.value);
    } else if (token.kind === 'option') {
      const negated = allowNegative && token.name.startsWith('no-') && token.value === undefined;
      const name = negated ? token.name.slice('no-'.length) : token.name;
      const spec = specs.get(name);
      if (strict) checkOption(token, specs.get(token.name) ?? (spec?.type === 'boolean' && spec), allowPositionals);
      token.name = name;
      const value = token.value ?? !negated;
      if (spec?.multiple) (values[name] ??= []).push(value);
      else values[name] = value;
    }
  }
  for (const [name, { fallback }] of specs) {
    if (fallback !== undefined) values[name] ??= fallback;
  }
  delete values.__proto__; // copying it elsewhere would replace a prototype
  return returnsTokens ? { values, positionals, tokens } : { values, positionals };
}

module.exports = { parseArgs };
