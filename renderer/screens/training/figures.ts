import { showAmount } from '#core/money/format.ts'
import type { Output } from '#service/protocol.ts'

type Figure = (trainee: Output<'class.trainees'>[number]) => string

/** A trainee's headline figures, for the class table and for their own page. */
export const FIGURES = {
  answered: ({ answered }) => String(answered),
  accuracy: ({ percent }) => (percent === null ? '–' : `${percent}%`),
  speed: ({ msPerCall }) => (msPerCall === null ? '–' : (msPerCall / 1000).toFixed(1)),
  overpaid: ({ overpaid }) => showAmount(overpaid),
  underpaid: ({ underpaid }) => showAmount(underpaid),
} satisfies Record<string, Figure>
