import { amountIn, type Answers, keyOf } from '#core/drills/answers.ts'
import { pileOf } from '#core/drills/piles.ts'
import type { Chip } from '#core/money/chips.ts'
import { minus, sum, units } from '#core/money/money.ts'
import { type Due, type Miscall, paidWrongly } from '#core/practice/procedure.ts'
import type { Ask } from '#core/practice/terms.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Settlement } from '../play/settle.ts'

/** Who wins, and each one's share cut from the pot. */
export function sharing({ seats, winners }: Settlement, chips: readonly Chip[], done: () => void): Due {
  const shareOf = (seat: Seat): Ask => ({
    name: 'share',
    seat,
    input: 'chips',
    after: ['winners', String(seat)],
  })

  function judge(answers: Answers): Miscall | null {
    const differences = seats.map(({ seat, received }) =>
      minus(amountIn(answers[keyOf(shareOf(seat))]), received),
    )
    const isOddChip = sum(differences) === 0 && differences.every((each) => Math.abs(each) <= units(1))
    if (answers.winners?.toSorted().join() !== winners.join())
      return { mistake: 'wrong-winner', ...paidWrongly(differences) }
    return differences.some(Boolean)
      ? { mistake: isOddChip ? 'odd-chip' : 'pot', ...paidWrongly(differences) }
      : null
  }

  const paid = seats.filter(({ seat }) => winners.includes(seat))
  return {
    ...{ type: 'calls', skill: 'pots', judge, done },
    asks: [
      { name: 'winners', input: 'pick', options: seats.map(({ seat }) => String(seat)) },
      ...seats.map(({ seat }) => shareOf(seat)),
    ],
    right: {
      winners: winners.map(String),
      ...Object.fromEntries(
        paid.map(({ seat, received }) => [
          keyOf(shareOf(seat)),
          (pileOf(received, chips, 200) ?? [received]).map(String),
        ]),
      ),
    },
  }
}
