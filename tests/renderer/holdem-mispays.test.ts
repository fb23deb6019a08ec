import { expect, test } from 'vitest'
import { units } from '#core/money/money.ts'
import { differenceAt } from '#renderer/games/holdem-bonus/keying/state/stops.ts'
import { openTable } from '../support/table.ts'
import { liveConsole } from './support/live-table.ts'

// Seat 1's flush wins 25 on the Ante and 50 on the Flop bet. With the 4 of clubs it loses both.
test.each([
  { madeGood: true, takenBack: 150, owed: [] },
  { madeGood: false, takenBack: 50, owed: [units(-110)] },
])(
  'a card that is fixed after a mispay moves its chips once: made good $madeGood',
  async ({ madeGood, takenBack, owed }) => {
    const table = openTable()
    const { press, round, walk, service } = await liveConsole(table)
    await press('1 25⏎ ⏎ b kh8h3h c 9s c 2d ksqd jh4h')
    await service.command('table.start-mispay', { seat: 1, bet: 'flop', paid: units(60), madeGood })
    await press('↑ 4c')
    expect(differenceAt(round(), walk().settled, walk().stop)).toBe(units(-takenBack))

    await table.unlock()
    await table.run('table.confirm-approved')
    expect((await table.run('history.open-mispays')).map((each) => each.owed)).toEqual(owed)
  },
)
