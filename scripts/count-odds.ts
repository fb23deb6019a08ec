// Writes core/odds/counts.json. A test counts again and compares.
import fs from 'node:fs'
import { countStartingHands } from '#core/odds/count.ts'

const rows = Object.entries(countStartingHands()).map(
  ([hand, counts]) => `  "${hand}": [${counts.join(', ')}]`,
)
fs.writeFileSync(new URL('../core/odds/counts.json', import.meta.url), `{\n${rows.join(',\n')}\n}\n`)
