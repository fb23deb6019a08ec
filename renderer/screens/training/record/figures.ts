import { showAmount } from '#core/money/format.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

type Trainee = Output<'class.progress'>
type Figure = (trainee: Trainee) => string

/** A line for each unit in which there is any. */
function paid(side: 'overpaid' | 'underpaid'): Figure {
  return (trainee) => {
    const inUnits = [trainee, ...trainee.otherUnits].filter((each) => each[side] !== '0')
    const amounts = inUnits.map(({ unit, [side]: amount }) =>
      unit === 'practice' || (unit === 'chips' && trainee.unit !== 'chips')
        ? t(`training.in.${unit}`, { amount: showAmount(amount) })
        : showAmount(amount, unit),
    )
    return amounts.join('\n') || '0'
  }
}

/** A trainee's headline figures, for their own page. */
export const FIGURES = {
  answered: ({ answered }) => String(answered),
  accuracy: ({ percent }) => (percent === null ? '–' : `${percent}%`),
  speed: ({ msPerCall }) => (msPerCall === null ? '–' : (msPerCall / 1000).toFixed(1)),
  overpaid: paid('overpaid'),
  underpaid: paid('underpaid'),
} satisfies Record<string, Figure>
