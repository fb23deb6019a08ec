import { known } from '#core/base/invariant.ts'
import { STREET_RULES, streetOfCard } from '#core/games/holdem-bonus/play/bets.ts'
import { bonusOdds } from '#core/games/holdem-bonus/play/bonus.ts'
import { isKeyedAtShowdown, sizeOfBet } from '#core/games/holdem-bonus/play/felt.ts'
import { motionOf } from '#core/games/holdem-bonus/play/paying.ts'
import { dealerHandOf, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { showAmount } from '#core/money/format.ts'
import { ZERO } from '#core/money/money.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { sayHand } from '#locales/wording/cards.ts'
import { sentences } from '#locales/wording/text.ts'
import type { Round } from '../keying/state/round.ts'
import type { Stop } from '../keying/state/stops.ts'

/** What a dealer says to the table now. It follows the game, and not a place that was picked to be changed. */
export function callAloud(t: Translate, round: Round, stop: Stop | null): string {
  const { felt, before, results } = round
  const result = results.find(({ seat }) => seat === stop?.seat)
  if (stop && result) return sentences(t, payoutCalls(t, round, result, stop))
  const closes = felt.dealt && !before.dealt
  if (closes && isKeyedAtShowdown(felt)) return t('aloud.closed')
  return sentences(t, [closes ? t('aloud.closed') : '', ...promptCalls(t, round)])
}

function promptCalls(t: Translate, { felt, prompt, settings, concealed }: Round): string[] {
  if (prompt.kind === 'bets') return [t('aloud.bets')]
  if (prompt.kind === 'pay') return []
  if (prompt.kind === 'decision') {
    const amount = showAmount(
      sizeOfBet(known(felt.seats[prompt.seat]).ante, prompt.street),
      settings.currency,
    )
    return [
      t(STREET_RULES[prompt.street].decline === 'fold' ? 'aloud.betOrFold' : 'aloud.betOrCheck', { amount }),
    ]
  }
  if (prompt.kind === 'card' && typeof prompt.holder !== 'number') {
    const turning = prompt.holder === 'board' && !isKeyedAtShowdown(felt)
    return [t(`aloud.${turning ? streetOfCard(prompt.index) : 'showdown'}`)]
  }
  const hand = concealed ? null : dealerHandOf(felt)
  return [hand ? t('aloud.dealerHas', { hand: sayHand(t, hand) }) : '', t('aloud.yourCards')]
}

function payoutCalls(
  t: Translate,
  { felt, settings, hidden }: Round,
  result: SettledSeat,
  stop: Stop,
): string[] {
  const part = hidden.some(({ seat }) => seat === stop.seat) ? 'bonus' : stop.part
  const { outcome, line, showdown } = result
  if (outcome === 'void' || outcome === 'out') return [t('aloud.void')]
  const amountOf = (paid: 'bonus' | 'main'): string =>
    showAmount(motionOf(result, paid)?.amount ?? ZERO, settings.currency)
  const bonus = line
    ? t('aloud.bonusPays', { odds: bonusOdds(line, felt.rules), amount: amountOf('bonus') })
    : t('aloud.noBonus')
  const main = [
    showdown ? t('aloud.playerHas', { hand: sayHand(t, showdown.player) }) : '',
    t(`aloud.${outcome}`, { amount: amountOf('main') }),
  ]
  return part === 'bonus' ? [bonus] : part === 'all' && line ? [...main, bonus] : main
}
