import { known } from '#core/base/invariant.ts'
import { fiveCards } from '#core/cards/hand.ts'
import { changeFor } from '#core/drills/chip-work.ts'
import { cutChips } from '#core/money/cut.ts'
import { sum } from '#core/money/money.ts'
import { motionOf } from '../play/paying.ts'
import { feltOf } from '../play/record.ts'
import { rulingOn } from '../play/ruling.ts'
import { antePays, resultsOf } from '../play/settle.ts'
import { dueOn } from '../play/slips.ts'
import type { Ask, Question } from './question.ts'

/** A right answer to one call, on the hand as the question's steps leave it. */
export function rightCall(question: Question, { name, seat = 1 }: Ask): readonly (string | number)[] {
  const worth = sum(question.pile ?? [])
  if (name === 'worth') return [worth]
  if (name === 'change') return changeFor(worth, known(question.amount), question.chips)
  if (name === 'chips' || name === 'colour-up')
    return cutChips(question.amount ?? worth, question.chips).stacks.flatMap(({ value, count }) =>
      Array<number>(count).fill(value),
    )
  const felt = feltOf(question)
  if (name === 'verdict' || name === 'voids') {
    const { verdict, voids } = rulingOn(felt, known(question.report))
    return name === 'verdict' ? [verdict] : voids
  }
  const results = resultsOf(felt)
  if (name === 'dealer-hand') return [known(results.find((each) => each.showdown)?.showdown).dealer.name]
  const result = known(results.find((each) => each.seat === seat))
  switch (name) {
    case 'hand':
      return [known(result.hand)]
    case 'five':
      return fiveCards(known(result.showdown).player)
    case 'outcome':
      return [result.outcome]
    case 'ante':
      return [antePays(known(result.hand), felt.rules) ? 'yes' : 'no']
    case 'motion':
    case 'bonus-motion':
      return [known(motionOf(result, name === 'motion' ? 'main' : 'bonus')).action]
    case 'bonus':
    case 'main':
      return [Math.max(0, dueOn(result, name))]
  }
}
