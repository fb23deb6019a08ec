import { known } from '#core/base/invariant.ts'
import { amountIn, type Answers, keyOf } from '#core/drills/answers.ts'
import { pileOf } from '#core/drills/piles.ts'
import type { Chip } from '#core/money/chips.ts'
import { minus, type Money, negate, ZERO } from '#core/money/money.ts'
import { type Due, type Miscall, paidWrongly } from '#core/practice/procedure.ts'
import type { Ask } from '#core/practice/terms.ts'
import { ACTION_ON } from '#core/round/booking.ts'
import { MISCALLS, OUTCOME_OF } from '../drills/mark-seat.ts'
import { type Part, partOf } from '../play/paying.ts'
import type { Rules } from '../play/rules.ts'
import type { SettledBet, SettledSeat } from '../play/settle.ts'
import { slipOn } from '../play/slips.ts'

const ANTE_SLIPS = { pay: 'ante-paid', push: 'ante-not-paid', take: 'ante-taken' } as const

interface Made {
  readonly due: SettledBet
  readonly action: keyof typeof ANTE_SLIPS
  readonly net: Money
}

/** A seat's Bonus, or its main bets from the last to the Ante, each taken, pushed or paid from the tray. */
export function settling(
  result: SettledSeat,
  part: Part,
  { rules, chips }: { rules: Rules; chips: readonly Chip[] },
  done: () => void,
): Due {
  const bets = result.bets.filter(({ bet }) => partOf(bet) === part).toReversed()
  const askOn = ({ bet }: SettledBet): Ask => ({
    name: `on-${bet}`,
    seat: result.seat,
    input: 'chips',
    options: ['take', 'push'],
  })
  const rightOn = ({ result: ending, net }: SettledBet): string[] =>
    ending === 'win' ? (pileOf(net, chips, 200) ?? [net]).map(String) : [ACTION_ON[ending]]

  function judge(answers: Answers): Miscall | null {
    const wrong = bets
      .map((due) => madeOn(due, answers[keyOf(askOn(due))]))
      .filter(({ due, net }) => net !== due.net)
    if (wrong.length === 0) return null
    const mistake =
      part === 'bonus' ? bonusMistake(result, known(wrong[0]), rules) : mainMistake(result, wrong)
    return { mistake, ...paidWrongly(wrong.map(({ due, net }) => minus(net, due.net))) }
  }

  return {
    ...{ type: 'calls', skill: part === 'bonus' ? 'bonus' : 'payouts', judge, done },
    asks: bets.map(askOn),
    right: Object.fromEntries(bets.map((each) => [keyOf(askOn(each)), rightOn(each)])),
  }
}

function madeOn(due: SettledBet, answer: readonly string[] = []): Made {
  if (answer[0] === 'take') return { due, action: 'take', net: negate(due.stake) }
  return answer[0] === 'push' || answer.length === 0
    ? { due, action: 'push', net: ZERO }
    : { due, action: 'pay', net: amountIn(answer) }
}

/** One misreading moves several bets wrongly, and is one mistake. */
function mainMistake({ outcome }: SettledSeat, wrong: readonly Made[]): string {
  const miscalled = wrong.find(({ due, action }) => action !== ACTION_ON[due.result])
  if (!miscalled) return 'main-amount'
  if (outcome === 'win' && miscalled.due.bet === 'ante') return ANTE_SLIPS[miscalled.action]
  return known(MISCALLS[outcome === 'muck' ? 'lose' : outcome]?.[known(OUTCOME_OF[miscalled.action])])
}

function bonusMistake(result: SettledSeat, { action, net }: Made, rules: Rules): string {
  if (!result.line) return action === 'pay' ? 'losing-bonus-paid' : 'bonus-not-taken'
  const slip = slipOn(result, 'bonus', net, rules) ?? 'bonus-amount'
  // The Bonus is settled before the hand is read, so a losing hand cannot have misled.
  return slip === 'bonus-missed-on-loss' ? 'bonus-missed' : slip
}
