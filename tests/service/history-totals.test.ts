import { expect, test } from 'vitest'
import { historyTotals } from '#db/history-totals.ts'
import { findRounds, historyRow } from '#db/history.ts'
import { fillWithDemo } from '#service/demo/demo.ts'
import { openTable } from '../support/table.ts'

const sum = (values) => String(values.reduce((all, each) => all + each, 0))

test('the totals of a filter are the sums of its rows, as last corrected', () => {
  const { ledger } = openTable().service
  fillWithDemo(ledger, { rounds: 250, seed: 1, now: Date.UTC(2026, 0, 15), progress: () => undefined })
  const from = historyRow(ledger, 100).startedAt
  const { player } = historyRow(ledger, 2).seats[0]
  const filters = [
    {},
    { from },
    { shift: 1 },
    { game: 'holdem-bonus' },
    { game: 'indian-poker', from },
    { mark: 'corrected' },
    { payout: 10_000 },
    { payout: 10_000, seat: 5 },
    { dealer: historyRow(ledger, 2).dealer },
    { seat: 5 },
    { player },
    { player, shift: 1 },
    { seat: 2 },
    { seat: 2, game: 'indian-poker' },
    { hand: 'pair' },
    { hand: 'pair', seat: 3, from },
  ]
  for (const filter of filters) {
    const rows = findRounds(ledger, filter, { order: 'ASC', limit: 1000 }).map((number) =>
      historyRow(ledger, number),
    )
    const keys = ['seat', 'player', 'hand'].filter((key) => key in filter)
    const seats = rows
      .filter(({ game }) => game === (filter.game ?? 'holdem-bonus'))
      .flatMap((row) => row.seats.filter((seat) => keys.every((key) => seat[key] === filter[key])))
    expect(rows.length, JSON.stringify(filter)).toBeGreaterThan(0)
    expect(historyTotals(ledger, filter), JSON.stringify(filter)).toMatchObject([
      {
        rounds: rows.length,
        houseNet: sum(rows.map(({ houseNet }) => houseNet)),
        seatNet: keys.length > 0 ? sum(seats.map(({ net }) => net)) : null,
      },
    ])
  }
})
