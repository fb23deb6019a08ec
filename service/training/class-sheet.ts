import { UNITS } from '#core/money/format.ts'
import { makeAmount } from '#core/money/money.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { wordMistakeKind, wordVerdict } from '#locales/records/training.ts'
import { labelled } from '#locales/wording/text.ts'
import type { Trainee } from './progress.ts'

type Column = [heading: string, cell: (trainee: Trainee) => string | number]

const SIDES = ['overpaid', 'underpaid'] as const

/** A row for each trainee. Each further unit has columns of its own, so that any column can be added up. */
export function classRows(
  t: Translate,
  trainees: readonly Trainee[],
  sample: boolean,
): (string | number)[][] {
  const held = trainees.flatMap(({ otherUnits }) => otherUnits.map(({ unit }) => unit))
  const columns: Column[] = [
    [t('common.name'), ({ name }) => name],
    [t('training.answered'), ({ answered }) => answered],
    [t('training.accuracy'), ({ percent }) => (percent === null ? '' : `${percent}%`)],
    [t('training.speed'), ({ msPerCall }) => (msPerCall === null ? '' : (msPerCall / 1000).toFixed(1))],
    ...SIDES.map((side): Column => [t(`training.${side}`), (trainee) => makeAmount(trainee[side])]),
    [t('training.weakest'), ({ weakest }) => (weakest ? wordMistakeKind(t, weakest) : '')],
    [t('training.lastTest'), ({ lastTest }) => (lastTest ? wordVerdict(t, lastTest) : '')],
    [t('setting.currency'), ({ unit }) => t(`value.${unit}`)],
    ...UNITS.filter((unit) => held.includes(unit)).flatMap((unit) =>
      SIDES.map((side): Column => [
        labelled(t, t(`training.${side}`), t(`value.${unit}`)),
        ({ otherUnits }) => makeAmount(otherUnits.find((each) => each.unit === unit)?.[side] ?? '0'),
      ]),
    ),
  ]
  if (sample) columns.push([t('ledger.sample'), () => t('ledger.sampleStamp')])
  return [
    columns.map(([heading]) => heading),
    ...trainees.map((trainee) => columns.map(([, cell]) => cell(trainee))),
  ]
}
