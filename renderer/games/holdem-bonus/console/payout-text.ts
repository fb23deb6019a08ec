import { isTakenAtFold, type Motion } from '#core/games/holdem-bonus/play/paying.ts'
import { type Currency, showAmount } from '#core/money/format.ts'
import { magnitude } from '#core/money/money.ts'
import { wordMotion, wordWhy } from '#locales/games/holdem-bonus/result.ts'
import { labelled, listed } from '#locales/wording/text.ts'
import type { PromptText } from '#renderer/ui/console/ConsoleFrame.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Walk } from '../keying/state/pay-walk.ts'
import type { Round } from '../keying/state/round.ts'
import { differenceAt, isMade, motionsAt, type Stop } from '../keying/state/stops.ts'

const TONES = { pay: 'gain', take: 'loss', push: 'plain', refund: 'plain' } as const

/** What to do at a stop, and why. */
export function payoutText(walk: Walk, round: Round, stop: Stop): PromptText {
  const { felt, settings, results, motions } = round
  const { seat } = stop
  const { currency } = settings
  const difference = round.live ? differenceAt(round, walk.settled, stop) : 0
  if (difference !== 0) {
    const amount = showAmount(magnitude(difference), currency)
    return {
      title: t('prompt.changed', { seat }),
      order:
        difference > 0
          ? { text: t('table.payMore', { amount }), tone: 'gain' }
          : { text: t('table.takeBack', { amount }), tone: 'loss' },
      hint: t('hint.changed', {
        before: wordAll(motionsAt(walk.settled, stop), currency),
        after: wordAll(motionsAt(motions, stop), currency),
      }),
    }
  }
  const result = results.find((each) => each.seat === seat)
  const own = motionsAt(motions, stop)
  // A fold's Ante went long ago, so its Bonus is all that there is to do.
  const isFolded = ({ part }: Motion): boolean => !!result && isTakenAtFold(result, part)
  const motion = own.findLast((each) => !isFolded(each)) ?? own.at(-1)
  if (!motion || !result)
    return {
      title: t('prompt.mainOf', { seat }),
      order: { text: t('table.noBonus'), tone: 'plain' },
      hint: t('hint.mainLater'),
    }
  const bonus = own.find((each) => each !== motion && each.part === 'bonus')
  // An undo or a look back comes to a seat again, and must not have it paid again.
  const orderFor = (each: Motion, text: string): PromptText['order'] =>
    round.live && each.action !== 'take' && isMade(walk.settled, each)
      ? { text: labelled(t, t('felt.settled'), text), tone: 'plain' }
      : { text, tone: TONES[each.action] }
  return {
    title: t(`prompt.${motion.part}Of`, { seat }),
    also: bonus && orderFor(bonus, wordAll([bonus], currency)),
    order: isFolded(motion)
      ? { text: t('table.taken', { amount: showAmount(motion.amount, currency) }), tone: 'plain' }
      : orderFor(motion, wordMotion(t, motion, currency)),
    hint: wordWhy(t, result, motion.part, felt.rules),
  }
}

function wordAll(motions: readonly Motion[], currency: Currency): string {
  const words = motions.map((motion) =>
    motion.part === 'bonus'
      ? `${t('part.bonus')} ${wordMotion(t, motion, currency)}`
      : wordMotion(t, motion, currency),
  )
  return listed(t, words) || t('table.noStake')
}
