import { known } from '#core/base/invariant.ts'
import { makeCards } from '#core/cards/notation.ts'
import { makeAmount } from '#core/money/money.ts'
import { STREETS } from '../play/bets.ts'
import { decisionOf, type Felt } from '../play/felt.ts'
import { settle } from '../play/settle.ts'
import type { COLUMNS } from './columns.ts'

export type WrittenRow = Record<Exclude<(typeof COLUMNS)[number], 'round'>, string>

/** A finished round as a payout sheet's rows, which verify as they are. */
export function makeRows(felt: Felt): WrittenRow[] {
  const { board, dealerCards, seats } = settle(felt)
  return seats.map(({ seat, outcome, cards, net }, index) => {
    const facts = known(felt.seats[seat])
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
      rules: index === 0 ? JSON.stringify(felt.rules) : '',
    }
  })
}
