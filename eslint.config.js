import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const keepOff = (...names) => [
  'error',
  ...names.map((property) => ({ property, message: 'It can fail on Windows: see db/disk.ts.' })),
]

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { parser: typescript.parser, projectService: true, extraFileExtensions: ['.vue'] },
    },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowNullish: true },
      ],
      'no-restricted-properties': keepOff('rmSync', 'cpSync'),
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    // Only vue-tsc can see the types that come from a .vue file, and tests are not type-checked.
    files: ['renderer/**', 'tests/**', '**/*.{js,mjs}', '{vitest,playwright}.config.ts'],
    extends: [typescript.configs.disableTypeChecked],
  },
  {
    files: ['tests/**', '**/*.{js,mjs}'],
    // No type checker reads the tests, so nothing else would find a misspelt name there.
    rules: { '@typescript-eslint/explicit-function-return-type': 'off', 'no-undef': 'error' },
  },
  {
    files: ['{db,service,web,electron,cli}/**/*.ts'],
    ignores: ['db/disk.ts'],
    rules: { 'no-restricted-properties': keepOff('rmSync', 'cpSync', 'renameSync', 'unlinkSync') },
  },
  {
    files: ['core/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'process',
        'window',
        'document',
        'fetch',
        'setTimeout',
        'crypto',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
)
