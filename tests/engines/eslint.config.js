import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['**/*.ts'] })),
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, document: 'readonly' } } },
  {
    files: ['resources/runtimes/phaser/**'],
    languageOptions: {
      globals: { ...globals.browser, Phaser: false, Terrace: false, terraceScene: false, terraceImages: false },
    },
  },
  // tsc knows these names from terrace.d.ts, which declares them for others to use.
  {
    files: ['scripting/**', 'resources/scripting/*.d.ts'],
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': 'off',
      '@typescript-eslint/no-empty-object-type': 'off',
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-duplicate-enum-values': 'off',
    },
  },
];
