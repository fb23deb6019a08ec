import { makeCards } from '../cards/notation.ts'
import { STREETS } from '../holdem-bonus/bets.ts'
import { settle } from '../holdem-bonus/settle.ts'
import { decisionOf, type Sheet } from '../holdem-bonus/sheet.ts'
import { known } from '../invariant.ts'
import { makeAmount } from '../money/money.ts'
import type { Column } from './columns.ts'

export type WrittenRow = Record<Exclude<Column, 'round'>, string>

/** A finished round as a payout sheet's rows, which verify as they are. */
export function makeRows(sheet: Sheet): WrittenRow[] {
  const { board, dealerCards, seats } = settle(sheet)
  return seats.map(({ seat, outcome, cards, net }, index) => {
    const facts = known(sheet.seats[seat])
    const [flop = '', turn = '', river = ''] = STREETS.map((street) => decisionOf(facts, street))
    return {
      ...{
        seat: String(seat),
        ante: makeAmount(facts.ante),
        bonus: facts.bonus ? makeAmount(facts.bonus) : '',
      },
      ...{
        flop,
        turn,
        river,
        dealer: makeCards(dealerCards),
        board: makeCards(board),
        paid: makeAmount(net),
      },
      cards: outcome === 'void' ? 'void' : facts.mucked ? 'muck' : makeCards(cards),
      rules: index === 0 ? JSON.stringify(sheet.rules) : '',
    }
  })
}
