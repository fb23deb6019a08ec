import type { Audit, Finding } from '#core/books/findings.ts'
import type { Translate } from '../phrases/catalogue.ts'
import { labelled, listed, sentences } from '../wording/text.ts'

const MOST_LISTED = 50

/** The verdict first. */
export function wordAudit(
  t: Translate,
  { finding, rounds, records, head, supersededRounds }: Audit,
): string[] {
  if (!finding) {
    const superseded =
      supersededRounds.length > 0
        ? [t('audit.superseded', { list: listed(t, supersededRounds.slice(0, MOST_LISTED)) })]
        : []
    return [
      t('audit.whole', { rounds, records }),
      ...(head ? [labelled(t, t('report.chainHead'), head)] : []),
      ...superseded,
    ]
  }
  return [wordFinding(t, finding), t('audit.soundUntil', { rounds })]
}

export function wordFinding(
  t: Translate,
  { cause, record, id, round, sequence, detail = '' }: Finding,
): string {
  const where = [
    round === undefined ? '' : t('common.round', { round }),
    record === undefined ? '' : `${record} ${id ?? ''}`.trim(),
    sequence === undefined ? '' : t('audit.link', { sequence }),
  ].filter(Boolean)
  const text = t(`finding.${cause}`, { detail })
  return where.length > 0 ? labelled(t, listed(t, where), text) : text
}

export function wordSalvage(
  t: Translate,
  { rounds, leftOut }: { rounds: number; leftOut: readonly number[] },
): string {
  const list = listed(t, leftOut.length > MOST_LISTED ? [...leftOut.slice(0, MOST_LISTED), '…'] : leftOut)
  return sentences(t, [
    t('ledger.salvaged', { count: rounds }),
    leftOut.length > 0 ? t('ledger.notSalvaged', { count: leftOut.length, list }) : '',
  ])
}
