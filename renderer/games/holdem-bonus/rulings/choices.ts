import { STAGES } from '#core/games/holdem-bonus/play/bets.ts'
import { CIRCLES } from '#core/games/holdem-bonus/play/circles.ts'
import type { Account, Query } from '#core/games/holdem-bonus/play/inquiry.ts'
import { KINDS_ABOUT, TOPICS } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import type { SoFar } from '#core/games/holdem-bonus/play/so-far.ts'
import type { BySeat } from '#core/round/seat.ts'
import { wordSoFar } from '#locales/games/holdem-bonus/inquiry.ts'
import { t } from '#renderer/ui/words/words.ts'
import { CIRCLE_KEYS } from '../keying/key-card.ts'

export interface Answer {
  readonly digit: number
  readonly letter?: string
  readonly label: string
  readonly detail?: string
  /** For a picture of the seat's circles. */
  readonly soFar?: SoFar
  readonly says: Account
}

export const COLUMNS: Readonly<Partial<Record<Query['asks'], number>>> = {
  seat: 4,
  seats: 4,
  street: 3,
  'so-far': 3,
}

/** The buttons for a question. A card and an amount have pads of their own. */
export function answersTo(query: Query, account: Account, players: BySeat<string>): Answer[] {
  switch (query.asks) {
    case 'topic':
      return query.options.map((topic) => ({
        ...{ digit: TOPICS.indexOf(topic) + 1, says: { topic } },
        ...{ label: t(`topic.${topic}`), detail: t(`topic.about.${topic}`) },
      }))
    case 'kind':
      return query.options.map((kind) => ({
        digit: KINDS_ABOUT[query.topic].indexOf(kind) + 1,
        label: t(`irregularity.${kind}`),
        says: { kind },
      }))
    case 'seat':
    case 'seats':
      return query.options.map((seat) => ({
        ...{ digit: seat, says: { seats: [seat] } },
        ...{ label: t('common.seat', { seat }), detail: players[seat] },
      }))
    case 'street':
      return query.options.map((street) => ({
        digit: STAGES.indexOf(street) + 1,
        label: t(`bet.${street}`),
        says: { street },
      }))
    case 'stage':
      return query.options.map((stage) => ({
        ...{ digit: STAGES.indexOf(stage) + 1, says: { stage } },
        ...{ label: t(`stage.${stage}`), detail: t(`stage.about.${stage}`) },
      }))
    case 'so-far':
      return query.options.map((soFar) => ({
        ...keysOf(soFar),
        ...wordSoFar(t, soFar, query.stage),
        soFar,
        says: { soFar: { ...account.soFar, [query.seat]: soFar } },
      }))
    default:
      return []
  }
}

/** The showdown's own keys for a seat's circles. A seat that has yet to act takes the digits after them. */
function keysOf({ circles, yetToAct }: SoFar): Pick<Answer, 'digit' | 'letter'> {
  const [letter, digit] = CIRCLE_KEYS[circles]
  return yetToAct ? { digit: Number(digit) + CIRCLES.length - 1 } : { digit: Number(digit), letter }
}
