import type { Period } from '#core/base/period.ts'
import { makeAmount, type Total } from '#core/money/money.ts'
import type { PeriodRow } from '#db/period-results.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { dayOf } from '#locales/wording/day.ts'
import { wordCode } from '#locales/wording/text.ts'
import type { Cell } from '../files/xlsx.ts'
import type { UnitReport } from './period-report.ts'

/** A spreadsheet has no other kind of number, and must be able to add these up. */
const cell = (amount: Total): number => Number(makeAmount(amount))

export function periodRows(t: Translate, { from, until }: Period, units: readonly UnitReport[]): Cell[][] {
  const money = [t('history.staked'), t('history.houseResult')]
  const incidents = [t('report.voids'), t('report.corrections'), t('report.mispays')]
  const block = (title: string, rows: readonly PeriodRow[]): Cell[][] => [
    [],
    [title, t('history.rounds'), ...money, ...incidents],
    ...rows.map(({ name, count, staked, houseNet, voids, corrections, mispays }) => [
      ...[name ?? t('report.unnamed'), count, cell(staked), cell(houseNet)],
      ...[voids, corrections, mispays],
    ]),
  ]
  return [
    [t('period.title'), dayOf(from), dayOf(until - 1)],
    ...units.flatMap(({ currency, all, byTable, byDate, byDealer, byBet, shifts, variances }) => [
      [],
      [t('setting.currency'), t(`value.${currency}`)],
      ...block(t('period.byTable'), [
        ...byTable.map((row) => ({ ...row, name: row.name ?? t('school.numbered', { table: row.table }) })),
        { ...all, name: t('common.total') },
      ]),
      ...block(t('period.byDate'), byDate),
      ...block(t('report.byDealer'), byDealer),
      [],
      [t('report.byBet'), t('report.bets'), ...money],
      ...byBet.map(({ name, count, staked, houseNet }) => [
        wordCode(t, 'bet', name ?? ''),
        count,
        cell(staked),
        cell(houseNet),
      ]),
      [],
      [t('period.shifts', shifts), t('tray.variance')],
      ...variances.map(({ id, variance }) => [t('pit.shiftNumber', { shift: id }), cell(variance ?? '0')]),
      [t('common.total'), cell(shifts.variance)],
    ]),
  ]
}
