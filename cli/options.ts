import { InvalidArgumentError, Option } from 'commander'
import { MARKS } from '#core/books/history-filter.ts'
import { HAND_NAMES } from '#core/cards/hand.ts'
import { GAME_IDS, PAY_LINES } from '#core/games/games.ts'
import { parseWrittenAmount } from '#core/money/written.ts'
import { FIRST_TABLE, MOST_TABLES } from '#core/table/tables.ts'
import { startOfDay } from '#locales/wording/day.ts'

export function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`)
  }
}

/** The start of a local day, or of a day after it. */
function day(later: number): (text: string) => number {
  return (text) => {
    const start = startOfDay(text, later)
    if (start === undefined) throw new InvalidArgumentError('It must be a date like 2026-04-01.')
    return start
  }
}

export const TABLE = whole(FIRST_TABLE, MOST_TABLES)

/** The history's filters. */
export const FILTER_OPTIONS = [
  new Option('--from <date>', 'rounds from this local day').argParser(day(0)),
  new Option('--to <date>', 'rounds up to and including this local day').argParser(day(1)),
  new Option('--table <n>', 'rounds of this table').argParser(TABLE),
  new Option('--shift <n>', 'rounds dealt in this shift').argParser(whole(1, 1e9)),
  new Option('--dealer <name>', 'rounds with this dealer'),
  new Option('--player <name>', 'rounds with this player'),
  new Option('--seat <n>', 'rounds with this seat in play').argParser(whole(1, 7)),
  new Option('--game <game>', 'rounds of this game').choices(GAME_IDS),
  new Option('--hand <hand>', 'rounds in which a seat showed this hand').choices(HAND_NAMES),
  new Option('--line <line>', 'rounds in which this Bonus line paid').choices(PAY_LINES),
  new Option('--payout <amount>', 'rounds in which a seat was paid at least this').argParser((text) =>
    parseWrittenAmount(text),
  ),
  new Option('--mark <mark>', 'rounds with this mark').choices(MARKS),
]

export const OUTPUT_OPTION = new Option('--output <file>', 'write to this file, and not to standard output')
