// Writes the odds' counts.json. A test counts again and compares.
import fs from 'node:fs'
import { countStartingHands } from '#core/games/holdem-bonus/odds/count.ts'

const rows = Object.entries(countStartingHands()).map(
  ([hand, counts]) => `  "${hand}": [${counts.join(', ')}]`,
)
fs.writeFileSync(
  new URL('../../core/games/holdem-bonus/odds/counts.json', import.meta.url),
  `{\n${rows.join(',\n')}\n}\n`,
)
