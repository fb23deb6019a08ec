import { known } from '#core/base/invariant.ts'
import { bestHand } from '#core/cards/hand.ts'
import { amountIn, type Answers, answersTo } from '#core/drills/answers.ts'
import { isChangeFor } from '#core/drills/chip-work.ts'
import type { CallStop } from '#core/drills/question.ts'
import { cutChips } from '#core/money/cut.ts'
import { hundredths, minus, type Money, sum, ZERO } from '#core/money/money.ts'
import { seated } from '#core/round/seat.ts'
import type { Irregularity } from '../play/facts.ts'
import type { Felt } from '../play/felt.ts'
import { feltOf } from '../play/record.ts'
import { rulingOn } from '../play/ruling.ts'
import { settle } from '../play/settle.ts'
import { asksOf } from './asks.ts'
import { markSeat } from './mark-seat.ts'
import type { Mistake } from './mistakes.ts'
import type { Question } from './question.ts'
import { questionAt, resultAt } from './stops.ts'

export function mistakesIn(question: Question, answers: Answers): Mistake[] {
  if (question.stops) return question.stops.flatMap((stop) => markStop(question, stop, answers))
  const felt = feltOf(question)
  if (question.drill === 'cut') return markCut(question, answers.chips ?? [])
  if (question.pile) return markPile(question, sum(question.pile), answers)
  // This drill shows no stakes, so nothing in it can be over- or underpaid.
  if (question.drill === 'who-wins')
    return markShowdown(felt, answers).map(({ kind, seat, part }) => ({ kind, seat, part }))
  if (question.drill === 'ruling') return markRuling(felt, known(question.report), answers)
  const mistakes = markShowdown(felt, answers)
  // This one shows no board, so the trainee cannot have been misled by a losing hand.
  return question.drill === 'bonus' ? mistakes.map(apartFromLoss) : mistakes
}

function markStop(question: Question, stop: CallStop, answers: Answers): Mistake[] {
  const result = resultAt(question, stop)
  const own = answersTo(asksOf(questionAt(question, stop), answers), answers)
  const mistakes = markSeat(result, question.rules, own)
  // A Bonus that is called by itself must not give away that the hand loses.
  return result.showdown && !stop.parts.includes('main') ? mistakes.map(apartFromLoss) : mistakes
}

function apartFromLoss(mistake: Mistake): Mistake {
  return mistake.kind === 'bonus-missed-on-loss' ? { ...mistake, kind: 'bonus-missed' } : mistake
}

/** Marked by the stakes that go back: a ruling that voids every seat is as good as a void round. */
function markRuling(felt: Felt, report: Irregularity, answers: Answers): Mistake[] {
  const { verdict, voids } = rulingOn(felt, report)
  const [call] = answers.verdict ?? []
  const called = call === 'void-round' ? seated(felt.seats).map(({ seat }) => seat) : (answers.voids ?? [])
  const right = (call === 'play-on') === (verdict === 'play-on') && called.toSorted().join() === voids.join()
  return right ? [] : [{ kind: 'ruling' }]
}

/** Right if it comes to the payout, in the fewest chips. */
function markCut({ amount = ZERO, chips }: Question, pile: string[]): Mistake[] {
  const { stacks, short } = cutChips(amount, chips)
  const difference = minus(amountIn(pile), minus(amount, short))
  const tidy = pile.length <= stacks.reduce((all, { count }) => all + count, 0)
  return difference === 0 && tidy ? [] : [{ kind: 'chips', difference }]
}

function markPile(question: Question, worth: Money, answers: Answers): Mistake[] {
  if (question.drill === 'stack') return amountIn(answers.worth) === worth ? [] : [{ kind: 'stack-misread' }]
  if (!question.amount) return markCut({ ...question, amount: worth }, answers['colour-up'] ?? [])
  const given = (answers.change ?? []).map((each) => hundredths(Number(each)))
  return isChangeFor(worth, question.amount, given)
    ? []
    : [{ kind: 'change', difference: minus(sum(given), worth) }]
}

function markShowdown(felt: Felt, answers: Answers): Mistake[] {
  const { seats, dealerHand } = settle(felt)
  const mistakes: Mistake[] = []
  const hand = seats[0]?.showdown?.player
  if (answers['dealer-hand'] && answers['dealer-hand'][0] !== dealerHand?.name)
    mistakes.push({ kind: 'hand-name' })
  if (answers.hand && answers.hand[0] !== hand?.name) mistakes.push({ kind: 'hand-name', seat: 1 })
  if (answers.five && hand) {
    // Any five that make the same hand are right: two kickers of one rank are as good as each other.
    const five = hand.from.filter((card) => answers.five?.includes(card))
    if (five.length !== 5 || bestHand(five, []).strength !== hand.strength)
      mistakes.push({ kind: 'five-cards', seat: 1 })
  }
  return [...mistakes, ...seats.flatMap((seat) => markSeat(seat, felt.rules, answers))]
}
