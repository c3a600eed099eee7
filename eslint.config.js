import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/', 'dist/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'no-shadow': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['static/**', 'tests/**', 'golden/**'],
    ignores: ['static/assets/worker/**'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['tests/**', 'golden/**', 'examples/**'], languageOptions: { globals: globals.node } },
  { files: ['static/assets/worker/**'], languageOptions: { globals: globals.worker } },
];
