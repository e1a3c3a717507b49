// Run from the project's root: eslint -c .ci/eslint.config.mjs .
import js from '@eslint/js';
import globals from 'globals';

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default [
  { ignores: ['**/node_modules/', '.ci/tools/', 'dist/'] },
  js.configs.recommended,
  {
    rules: {
      'no-empty': ['error', { allowEmptyCatch: true }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-control-regex': 'off', // protocols and terminals are made of control characters
    },
  },
  {
    // Built-ins see only the language's globals. Scripts may replace Node's, and --browser lacks some.
    files: ['modules/**/*.js', 'host/**/*.js'],
    ignores: ['**/testdata/**', '**/page/**'],
    languageOptions: {
      sourceType: 'commonjs',
      parserOptions: { ecmaFeatures: { impliedStrict: true } },
      globals: readonly('binding'),
    },
    rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['host/transform/support/*.js'], languageOptions: { globals: readonly('support') } },
  {
    files: ['{conformance,examples,bench,cmd,.ci}/**', '**/testdata/**'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/browser/**', '**/page/**'],
    ignores: ['modules/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.worker } },
  },
  {
    // --repro joins these into one file.
    files: ['conformance/races/preload/*.js'],
    languageOptions: { sourceType: 'script', globals: readonly('stall', 'onInit', 'nthFrom', 'currentLine') },
    rules: {
      'no-unused-vars': ['error', { vars: 'local', args: 'none' }],
      'no-redeclare': ['error', { builtinGlobals: false }],
    },
  },
  { files: ['conformance/apps/mocha-*.cjs'], languageOptions: { globals: globals.mocha } },
  {
    // Cases do odd things on purpose, to see what the runtime makes of them.
    files: ['conformance/{cases,apps}/**', '**/testdata/**'],
    rules: Object.fromEntries(
      [
        'no-unused-vars',
        'no-sparse-arrays',
        'require-yield',
        'no-unreachable',
        'no-useless-assignment',
        'no-unassigned-vars',
        'no-unsafe-finally',
        'no-prototype-builtins',
        'no-unused-private-class-members',
        'preserve-caught-error',
        'getter-return',
        'constructor-super',
        'no-this-before-super',
      ].map((rule) => [rule, 'off']),
    ),
  },
  {
    // These make mistakes, to see the engine's messages for them.
    files: ['conformance/cases/engine/{messages,stack}-*.cjs'],
    rules: Object.fromEntries(['no-undef', 'no-const-assign', 'no-useless-catch'].map((rule) => [rule, 'off'])),
  },
];
