import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const LAYERS = ['core', 'locales', 'db', 'service', 'electron', 'cli', 'renderer']
const NODE = ['^node:', '^better-sqlite3$']
const VUE = ['^(vue|pinia)']

/** Imports run one way. A layer may use only the layers named for it, and none of the `banned` packages. */
function layer(name, allowed, banned, typesOnly = []) {
  // The renderer has a shared/service/ of its own, one step up from its neighbours.
  const up = name === 'renderer' ? '{2,}' : '+'
  const from = (other) => `^(#|(\\.\\./)${up})${other}/`
  const others = LAYERS.filter((other) => other !== name && !allowed.includes(other))
  const patterns = [
    ...others.map((other) => ({ regex: from(other), allowTypeImports: typesOnly.includes(other) })),
    ...banned.map((regex) => ({ regex })),
  ].map((pattern) => ({ ...pattern, message: `${name}/ may not import this: see docs/architecture.md.` }))
  return {
    files: [`${name}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  }
}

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
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  layer('core', [], [...NODE, ...VUE, '^electron$']),
  layer('locales', ['core'], [...NODE, ...VUE, '^electron$']),
  layer('db', ['core'], [...VUE, '^electron$']),
  layer('service', ['core', 'db', 'locales'], [...VUE, '^electron$', '^better-sqlite3$']),
  layer('electron', ['core', 'locales', 'service'], [...VUE, '^better-sqlite3$']),
  layer('cli', ['core', 'locales', 'service'], [...VUE, '^better-sqlite3$']),
  layer('renderer', ['core', 'locales'], [...NODE, '^electron$'], ['service']),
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
