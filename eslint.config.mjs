import js from '@eslint/js';
import ts from 'typescript-eslint';

/** Data flows down this list: a folder of `server/` may import only from those above it. */
const LAYERS = [
  'protocol',
  'support',
  'kernel',
  'reading',
  'terms',
  'stored',
  'corpus',
  'scores',
  'embedding',
  'export',
  'engine',
  'lsp',
  'cli',
];

const restrict = (files, patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const layerRules = LAYERS.map((layer, index) =>
  restrict(`server/${layer}/**`, [
    { regex: '^vscode$|/client/', message: 'The server knows nothing of the editor.' },
    ...(layer === 'lsp'
      ? []
      : [{ regex: '^vscode-languageserver', message: 'Only server/lsp speaks LSP.' }]),
    ...LAYERS.slice(index + 1).map((later) => ({
      regex: `^(\\.\\./)+${later}/`,
      message: `${layer} comes before ${later}.`,
    })),
  ]),
);

export default ts.config(
  { ignores: ['dist', 'out', '.vscode-test', '**/.venv', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    // The type checker reports undefined names. Japanese text needs the ideographic space.
    rules: {
      'no-undef': 'off',
      'no-irregular-whitespace': [
        'error',
        { skipComments: true, skipRegExps: true, skipTemplates: true },
      ],
    },
  },
  {
    files: ['{client,server,bench,build,scripts}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  ...layerRules,
  restrict('client/**', [
    { regex: '/server/(?!protocol/)', message: 'The client asks; it computes nothing.' },
  ]),
);
