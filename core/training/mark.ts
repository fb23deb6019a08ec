import { bestHand } from '../cards/hand.ts'
import type { Irregularity } from '../holdem-bonus/facts.ts'
import type { Part } from '../holdem-bonus/paying.ts'
import { rulingOn } from '../holdem-bonus/ruling.ts'
import { settle, type SettledSeat } from '../holdem-bonus/settle.ts'
import type { Sheet } from '../holdem-bonus/sheet.ts'
import { dueOn, slipOn } from '../holdem-bonus/slips.ts'
import { settle as settlePot } from '../indian-poker/settle.ts'
import type { Sheet as IndianSheet } from '../indian-poker/sheet.ts'
import { known } from '../invariant.ts'
import { cutChips } from '../money/chips.ts'
import { hundredths, minus, type Money, negate, sum, ZERO } from '../money/money.ts'
import { refuse } from '../refusal.ts'
import { sheetOf } from '../round/sheet-of.ts'
import { seated } from '../table/seat.ts'
import { asksOf } from './asks.ts'
import type { Mistake, MistakeKind } from './mistakes.ts'
import { type Answers, type Ask, type AskName, keyOf, type Question } from './question.ts'

/** What is wrong with a full set of answers, by the same engine that settles the table. */
export function mistakesIn(question: Question, given: Answers): Mistake[] {
  const asks = asksOf(question, given)
  const answers = Object.fromEntries(asks.map((ask) => [keyOf(ask), checked(ask, given[keyOf(ask)])]))
  const sheet = sheetOf(question)
  if (question.drill === 'cut') return markCut(question, answers.chips ?? [])
  if (question.drill === 'pot') return markPot(sheet as IndianSheet, answers)
  // This drill shows no stakes, so nothing in it can be over- or underpaid.
  if (question.drill === 'who-wins')
    return markShowdown(sheet as Sheet, answers).map(({ kind, seat, part }) => ({ kind, seat, part }))
  if (question.drill === 'ruling') return markRuling(sheet as Sheet, known(question.report), answers)
  const mistakes = markShowdown(sheet as Sheet, answers)
  // This one shows no board, so the trainee cannot have been misled by a losing hand.
  if (question.drill === 'bonus')
    return mistakes.map((each) =>
      each.kind === 'bonus-missed-on-loss' ? { ...each, kind: 'bonus-missed' } : each,
    )
  return mistakes
}

/** Marked by the stakes that go back: a ruling that voids every seat is as good as a void round. */
function markRuling(sheet: Sheet, report: Irregularity, answers: Answers): Mistake[] {
  const { verdict, voids } = rulingOn(sheet, report)
  const [call] = answers.verdict ?? []
  const called = call === 'void-round' ? seated(sheet.seats).map(({ seat }) => seat) : (answers.voids ?? [])
  const right = (call === 'play-on') === (verdict === 'play-on') && called.toSorted().join() === voids.join()
  return right ? [] : [{ kind: 'ruling' }]
}

function checked(ask: Ask, answer: string[] | undefined): string[] {
  const single = ask.input === 'choice' || ask.input === 'amount'
  const valid = (each: string): boolean => ask.options?.includes(each) ?? /^\d{1,12}$/.test(each)
  return answer?.every(valid) && (!single || answer.length === 1)
    ? answer
    : refuse('bad-request', { detail: keyOf(ask) })
}

function amountIn(answer: readonly string[] | undefined): Money {
  return sum((answer ?? []).map((each) => hundredths(Number(each))))
}

/** Right if it comes to the payout, in no more chips than a dealer would use. */
function markCut({ amount = ZERO, chips }: Question, pile: string[]): Mistake[] {
  const { stacks, short } = cutChips(amount, chips)
  const difference = minus(amountIn(pile), minus(amount, short))
  const tidy = pile.length <= stacks.reduce((all, { count }) => all + count, 0)
  return difference === 0 && tidy ? [] : [{ kind: 'chips', difference }]
}

function markPot(sheet: IndianSheet, answers: Answers): Mistake[] {
  return settlePot(sheet).seats.flatMap(({ seat, received }): Mistake[] => {
    const difference = minus(amountIn(answers[keyOf({ name: 'share', seat })]), received)
    const named = answers.winners?.includes(String(seat))
    return difference === 0 && named === received > 0 ? [] : [{ kind: 'pot', seat, difference }]
  })
}

function markShowdown(sheet: Sheet, answers: Answers): Mistake[] {
  const { seats, dealerHand } = settle(sheet)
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
  return [
    ...mistakes,
    ...seats.flatMap((seat) => markSeat(sheet, seat, (name) => answers[keyOf({ name, seat: seat.seat })])),
  ]
}

function markSeat(
  { rules }: Sheet,
  result: SettledSeat,
  said: (name: AskName) => string[] | undefined,
): Mistake[] {
  const { seat, bets, outcome } = result
  const staked = (part: Part): Money =>
    sum(bets.filter(({ bet }) => (bet === 'bonus') === (part === 'bonus')).map(({ stake }) => stake))
  function onPart(part: Part, paid: Money, otherwise: MistakeKind = `${part}-amount`): Mistake[] {
    const difference = minus(paid, dueOn(result, part))
    return difference === 0
      ? []
      : [{ kind: slipOn(result, part, paid, rules) ?? otherwise, seat, part, difference }]
  }

  const bonus = said('bonus') ? onPart('bonus', amountIn(said('bonus')) || negate(staked('bonus'))) : []
  const [call] = said('outcome') ?? []
  if (!call) return bonus
  if (call === 'win' && !said('main'))
    return outcome === 'win' ? bonus : [{ kind: 'outcome', seat, part: 'main' }, ...bonus]

  const main = onPart(
    'main',
    call === 'win' ? amountIn(said('main')) : call === 'tie' ? ZERO : negate(staked('main')),
    call === outcome ? 'main-amount' : 'outcome',
  )
  const antePays = bets.some(({ bet, result: ending }) => bet === 'ante' && ending === 'win')
  if (main.length === 0 && call !== outcome) main.push({ kind: 'outcome', seat, part: 'main' })
  else if (main.length === 0 && call === 'win' && (said('ante')?.[0] === 'yes') !== antePays) {
    main.push({ kind: antePays ? 'ante-not-paid' : 'ante-paid', seat, part: 'main' })
  }
  return [...main, ...bonus]
}
