import type { Card } from '#core/cards/card.ts'
import type { Question } from '#core/games/drills.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { type Felt, type FeltSeat, hasFolded, stakesOf } from '#core/games/holdem-bonus/play/felt.ts'
import { bettingOf, lastActionOf } from '#core/games/indian-poker/betting.ts'
import { buttonOf, type Felt as IndianFelt } from '#core/games/indian-poker/felt.ts'
import { showAmount } from '#core/money/format.ts'
import { units } from '#core/money/money.ts'
import { seated } from '#core/round/seat.ts'
import { t } from '#renderer/ui/words/words.ts'

export interface Scene {
  readonly spots: readonly { label: string; cards: readonly (Card | null)[]; lines?: readonly string[] }[]
  /** The bets of a drill's one player, which have a row to themselves. */
  readonly stakes: readonly { label: string; amount: string }[]
  readonly note: string
}

export function sceneOf(question: Question): Scene {
  const felt = feltOf(question)
  return question.drill === 'pot' ? indianScene(felt as IndianFelt) : holdemScene(felt as Felt, question)
}

function linesOf(seat: FeltSeat): string[] {
  const out = seat.voided ? 'void' : hasFolded(seat) ? 'fold' : seat.mucked ? 'muck' : null
  return [
    ...stakesOf(seat).map(({ bet, stake }) => `${t(`bet.${bet}`)} ${showAmount(stake)}`),
    ...(out ? [t(`outcome.${out}`)] : []),
  ]
}

function holdemScene(felt: Felt, { drill }: Question): Scene {
  const seats = seated(felt.seats)
  const players = seats.map((seat) =>
    drill === 'table'
      ? { label: t('common.seat', { seat: seat.seat }), cards: seat.cards, lines: linesOf(seat) }
      : { label: t('training.player'), cards: seat.cards },
  )
  const shared = (['board', 'dealer'] as const).filter(
    (holder) => felt[holder].some(Boolean) && drill !== (holder === 'board' ? 'bonus' : 'name-hand'),
  )
  return {
    spots: [...players, ...shared.map((holder) => ({ label: t(`common.${holder}`), cards: felt[holder] }))],
    stakes: seats
      .flatMap((seat) => stakesOf(seat))
      .filter(({ bet }) => drill === 'settle' || (drill === 'bonus' && bet === 'bonus'))
      .map(({ bet, stake }) => ({ label: t(`bet.${bet}`), amount: showAmount(stake) })),
    note:
      drill === 'settle' || drill === 'table'
        ? t('table.antePaysOn', { qualifier: t(`qualifier.${felt.rules.anteQualifier}`) })
        : '',
  }
}

function indianScene(felt: IndianFelt): Scene {
  const spots = seated(felt.seats).map(({ seat, card }) => ({
    label: t('common.seat', { seat }),
    cards: [card],
    lines: [
      t(`decision.${lastActionOf(bettingOf(felt), seat) ?? 'check'}`),
      ...(seat === buttonOf(felt) ? [`● ${t('indian.button')}`] : []),
    ],
  }))
  const { ante, bet, suitsBreakTies } = felt.rules
  return {
    spots,
    stakes: [
      { label: t('bet.ante'), amount: showAmount(units(ante)) },
      { label: t('decision.bet'), amount: showAmount(units(bet)) },
    ],
    note: suitsBreakTies ? t('setting.suitsBreakTies') : '',
  }
}
