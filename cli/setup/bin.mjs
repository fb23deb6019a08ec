#!/usr/bin/env node
// The installed `tableside` command. It has to run on any Node, so that it can fetch a current one.
import fs from 'node:fs'
import path from 'node:path'
import { CACHE } from './cache.mjs'
import { ensureCurrentNode } from './node.mjs'
import { fail } from './run.mjs'

const built = new URL('../../out/main/cli.js', import.meta.url)
if (!fs.existsSync(built)) {
  fail(
    'this copy is not built. In a checkout, run "npm start"; otherwise install it again without --ignore-scripts.',
  )
}
await ensureCurrentNode(path.join(CACHE, 'node'))
await import(built.href)
