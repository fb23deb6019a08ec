import { known } from '#core/base/invariant.ts'
import type { Random } from '#core/base/random.ts'
import { fiveCards } from '#core/cards/hand.ts'
import { type Answers, keyOf } from '#core/drills/answers.ts'
import { feltOf } from '../play/record.ts'
import { settle } from '../play/settle.ts'
import { dueOn } from '../play/slips.ts'
import { asksOf } from './asks.ts'
import type { Ask, AskName, Question, Topic } from './question.ts'

/** Kinds that are quick to deal: the rarer ones take hundreds of shuffles each. */
export const DEMO_TOPICS: readonly Topic[] = [
  { drill: 'name-hand', hard: 'plain' },
  { drill: 'who-wins', hard: 'plain' },
  { drill: 'settle', hard: 'plain' },
  { drill: 'settle', hard: 'awkward-stakes' },
]

/** A simulated answer to one of `DEMO_TOPICS`. If it `slips`, it is the kind of slip that beginners make. */
export function simulatedAnswers(question: Question, slips: boolean, random: Random): Answers {
  const seat = known(settle(feltOf(question)).seats[0])
  const { player } = known(seat.showdown)
  const ante = known(seat.bets.find(({ bet }) => bet === 'ante'))
  const misreads = slips && (question.drill === 'who-wins' || seat.outcome !== 'win')
  const antePays = (ante.result === 'win') !== slips
  const calls: Partial<Record<AskName, readonly (string | number)[]>> = {
    hand: [player.name],
    five: slips ? random.shuffled(player.from).slice(0, 5) : fiveCards(player),
    outcome: [misreads ? (seat.outcome === 'tie' ? 'lose' : 'tie') : seat.outcome],
    ante: [antePays ? 'yes' : 'no'],
    bonus: [Math.max(0, dueOn(seat, 'bonus'))],
    main: [dueOn(seat, 'main') - ante.net + (antePays ? ante.stake : 0)],
  }
  const answers: Answers = {}
  const next = (): Ask | undefined => asksOf(question, answers).find((ask) => !answers[keyOf(ask)])
  for (let ask = next(); ask; ask = next()) answers[keyOf(ask)] = known(calls[ask.name]).map(String)
  return answers
}
