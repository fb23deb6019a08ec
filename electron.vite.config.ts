import fs from 'node:fs'
import path from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { manuals } from './scripts/manuals.ts'
import { READER_FILES } from './vision/files.ts'

const source = (file: string): string => path.resolve(import.meta.dirname, file)

// The licences of the bundled packages travel with them.
const LICENCES = { fileName: 'licences.md' }

const networks: Plugin = {
  name: 'networks',
  generateBundle() {
    for (const name of ['finder', 'namer'] as const) {
      const model = fs.readFileSync(source(`vision/models/${name}.onnx`))
      this.emitFile({ type: 'asset', fileName: READER_FILES[name], source: model })
    }
  },
}

/** electron-vite declares `require` in any chunk that has the word, which breaks fflate's, as that declares its own. */
const noCommonJsShim: Plugin = {
  name: 'no-commonjs-shim',
  configResolved({ plugins }) {
    delete plugins.find(({ name }) => name === 'vite:esm-shim')?.renderChunk
  },
}

// Everything is bundled, so an install is small and a launch reads few files, except the two
// `dependencies`, which load files of their own: better-sqlite3 its binary, and tinypool its threads' script.
export default defineConfig({
  main: {
    plugins: [noCommonJsShim],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'node20',
      license: LICENCES,
      rolldownOptions: {
        input: {
          desktop: source('electron/main.ts'),
          cli: source('cli/main.ts'),
          worker: source('service/worker.ts'),
        },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: {
        input: source('electron/preload.ts'),
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: source('renderer'),
    plugins: [manuals, vue({ include: /\.(vue|md)$/ }), networks],
    // The reader's worker has one asset, which `tableside read` finds by its name.
    worker: { format: 'es', rolldownOptions: { output: { assetFileNames: READER_FILES.runtime } } },
    define: { __VUE_OPTIONS_API__: false, __VUE_I18N_FULL_INSTALL__: false, __VUE_I18N_LEGACY_API__: false },
    build: {
      target: 'chrome130',
      license: LICENCES,
      minify: true,
      // It is read from disk, and both languages' phrases are in the first bundle.
      chunkSizeWarningLimit: 800,
      // The content policy allows no data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { input: source('renderer/index.html'), checks: { bundlerTimings: false } },
    },
  },
})
