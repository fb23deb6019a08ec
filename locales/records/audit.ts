import type { Audit } from '#core/books/findings.ts'
import type { Translate } from '../phrases/catalogue.ts'
import { labelled, listed } from '../wording/text.ts'

/** The verdict first. */
export function wordAudit(
  t: Translate,
  { finding, rounds, records, head, supersededRounds }: Audit,
): string[] {
  if (!finding) {
    const superseded =
      supersededRounds.length > 0
        ? [t('audit.superseded', { list: listed(t, supersededRounds.slice(0, 50)) })]
        : []
    return [
      t('audit.whole', { rounds, records }),
      ...(head ? [labelled(t, t('report.chainHead'), head)] : []),
      ...superseded,
    ]
  }
  const { cause, record, id, round, sequence, detail = '' } = finding
  const where = [
    round === undefined ? '' : t('common.round', { round }),
    record === undefined ? '' : [record, id].filter(Boolean).join(' '),
    sequence === undefined ? '' : t('audit.link', { sequence }),
  ].filter(Boolean)
  const text = t(`finding.${cause}`, { detail })
  return [where.length > 0 ? labelled(t, listed(t, where), text) : text, t('audit.soundUntil', { rounds })]
}
