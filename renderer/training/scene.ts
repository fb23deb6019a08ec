import type { Card } from '#core/cards/card.ts'
import { hasFolded, type SeatSheet, type Sheet, stakesOf } from '#core/holdem-bonus/sheet.ts'
import { bettingOf, lastActionOf } from '#core/indian-poker/betting.ts'
import { buttonOf, type Sheet as IndianSheet } from '#core/indian-poker/sheet.ts'
import { showAmount } from '#core/money/format.ts'
import { units } from '#core/money/money.ts'
import { sheetOf } from '#core/round/sheet-of.ts'
import { seated } from '#core/table/seat.ts'
import type { Question } from '#core/training/question.ts'
import { t } from '../shared/words.ts'

export interface Scene {
  readonly spots: readonly { label: string; cards: readonly (Card | null)[]; lines?: readonly string[] }[]
  /** The bets of a drill's one player, which have a row to themselves. */
  readonly stakes: readonly { label: string; amount: string }[]
  readonly note: string
}

export function sceneOf(question: Question): Scene {
  const sheet = sheetOf(question)
  return question.drill === 'pot' ? indianScene(sheet as IndianSheet) : holdemScene(sheet as Sheet, question)
}

function linesOf(seat: SeatSheet): string[] {
  const out = seat.voided ? 'void' : hasFolded(seat) ? 'fold' : seat.mucked ? 'muck' : null
  return [
    ...stakesOf(seat).map(({ bet, stake }) => `${t(`bet.${bet}`)} ${showAmount(stake)}`),
    ...(out ? [t(`outcome.${out}`)] : []),
  ]
}

function holdemScene(sheet: Sheet, { drill }: Question): Scene {
  const seats = seated(sheet.seats)
  const players = seats.map((seat) =>
    drill === 'table'
      ? { label: t('common.seat', { seat: seat.seat }), cards: seat.cards, lines: linesOf(seat) }
      : { label: t('training.player'), cards: seat.cards },
  )
  const shared = (['board', 'dealer'] as const).filter(
    (holder) => sheet[holder].some(Boolean) && drill !== (holder === 'board' ? 'bonus' : 'name-hand'),
  )
  return {
    spots: [...players, ...shared.map((holder) => ({ label: t(`common.${holder}`), cards: sheet[holder] }))],
    stakes: seats
      .flatMap((seat) => stakesOf(seat))
      .filter(({ bet }) => drill === 'settle' || (drill === 'bonus' && bet === 'bonus'))
      .map(({ bet, stake }) => ({ label: t(`bet.${bet}`), amount: showAmount(stake) })),
    note:
      drill === 'settle' || drill === 'table'
        ? t('table.antePaysOn', { qualifier: t(`qualifier.${sheet.rules.anteQualifier}`) })
        : '',
  }
}

function indianScene(sheet: IndianSheet): Scene {
  const spots = seated(sheet.seats).map(({ seat, card }) => ({
    label: t('common.seat', { seat }),
    cards: [card],
    lines: [
      t(`decision.${lastActionOf(bettingOf(sheet), seat) ?? 'check'}`),
      ...(seat === buttonOf(sheet) ? [`● ${t('indian.button')}`] : []),
    ],
  }))
  const { ante, bet, suitsBreakTies } = sheet.rules
  return {
    spots,
    stakes: [
      { label: t('bet.ante'), amount: showAmount(units(ante)) },
      { label: t('decision.bet'), amount: showAmount(units(bet)) },
    ],
    note: suitsBreakTies ? t('setting.suitsBreakTies') : '',
  }
}
