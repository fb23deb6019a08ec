import { amountIn, type Answers, keyOf } from '#core/drills/answers.ts'
import { minus, type Money, negate, sum, ZERO } from '#core/money/money.ts'
import { type Part, partOf } from '../play/paying.ts'
import type { Rules } from '../play/rules.ts'
import type { SettledSeat } from '../play/settle.ts'
import { dueOn, slipOn } from '../play/slips.ts'
import type { Mistake, MistakeKind } from './mistakes.ts'
import type { AskName } from './question.ts'

type Said = (name: AskName) => string[] | undefined

/** By what the hand did, and then what it was called. */
export const MISCALLS: Readonly<Partial<Record<string, Partial<Record<string, MistakeKind>>>>> = {
  win: { lose: 'win-taken', tie: 'win-pushed' },
  lose: { win: 'loss-paid', tie: 'loss-pushed' },
  tie: { win: 'tie-paid', lose: 'tie-taken' },
}

export const OUTCOME_OF: Readonly<Partial<Record<string, string>>> = { pay: 'win', take: 'lose', push: 'tie' }

/** A mistake is named for what the trainee called. An amount alone can match a slip that they did not make, so it names one only where the Ante was not asked. */
export function markSeat(result: SettledSeat, rules: Rules, answers: Answers): Mistake[] {
  const said: Said = (name) => answers[keyOf({ name, seat: result.seat })]
  return [...markHand(result, said), ...markMain(result, rules, said), ...markBonus(result, rules, said)]
}

function markHand({ seat, hand }: SettledSeat, said: Said): Mistake[] {
  return said('hand')?.some((name) => name !== hand) ? [{ kind: 'hand-name', seat }] : []
}

function markMain(result: SettledSeat, rules: Rules, said: Said): Mistake[] {
  const call = said('outcome')?.[0] ?? OUTCOME_OF[said('motion')?.[0] ?? '']
  if (!call) return []
  const paid =
    call === 'win' ? amountIn(said('main')) : call === 'tie' ? ZERO : negate(stakedOn(result, 'main'))
  const miscall = MISCALLS[result.outcome]?.[call]
  if (miscall) return [mistakeOn(result, 'main', said('main') && paid === 0 ? 'outcome' : miscall, paid)]
  if (!said('main')) return []

  const miscounted = paid === dueOn(result, 'main') ? [] : [mistakeOn(result, 'main', 'main-amount', paid)]
  const antePays = result.bets.some(({ bet, result: ending }) => bet === 'ante' && ending === 'win')
  const ante = said('ante')
  if (ante && (ante[0] === 'yes') === antePays) return miscounted
  const slip = antePays ? 'ante-not-paid' : 'ante-paid'
  if (slipOn(result, 'main', paid, rules) === slip) return [mistakeOn(result, 'main', slip, paid)]
  return ante ? [{ kind: 'ante-call', seat: result.seat, part: 'main' }, ...miscounted] : miscounted
}

function markBonus(result: SettledSeat, rules: Rules, said: Said): Mistake[] {
  const [motion] = said('bonus-motion') ?? []
  if (!motion && !said('bonus')) return []
  // Where only an amount is asked, 0 is how to take it.
  const isTaken = motion ? motion === 'take' : amountIn(said('bonus')) === 0
  const paid = isTaken ? negate(stakedOn(result, 'bonus')) : amountIn(said('bonus'))
  if (paid === dueOn(result, 'bonus')) return []
  const kind = result.line ? (slipOn(result, 'bonus', paid, rules) ?? 'bonus-amount') : 'losing-bonus-paid'
  return [mistakeOn(result, 'bonus', kind, paid)]
}

function mistakeOn(result: SettledSeat, part: Part, kind: MistakeKind, paid: Money): Mistake {
  return { kind, seat: result.seat, part, difference: minus(paid, dueOn(result, part)) }
}

function stakedOn({ bets }: SettledSeat, part: Part): Money {
  return sum(bets.filter(({ bet }) => partOf(bet) === part).map(({ stake }) => stake))
}
