import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import type { LiveFault } from '#core/practice/procedure.ts'
import { circleAt, placeAt, putDown } from '#core/practice/scene.ts'
import type { Street } from '../play/bets.ts'
import type { Irregularity } from '../play/facts.ts'
import { rulingOn } from '../play/ruling.ts'
import { handOf } from '../simulated/dealing.ts'
import type { StagedFault } from './staging.ts'
import type { PracticeTable } from './table.ts'

/** When in a round a fault can appear. A street's comes once its first players have acted. */
export type Cue = 'bets' | 'close' | 'deal' | Street | `show ${number}`

function cueOf(staged: StagedFault): Cue {
  if ('street' in staged) return staged.street
  if (staged.fault === 'false-claim') return `show ${staged.seat}`
  if (staged.fault === 'exposed-card') return 'deal'
  if (staged.bet !== 'ante' && staged.bet !== 'bonus') return staged.bet
  return staged.fault === 'late-chips' ? 'close' : 'bets'
}

/** Makes the round's fault appear, if this is its moment. `playOn` follows once it is put right. */
export function cue(table: PracticeTable, moment: Cue, playOn?: () => void): boolean {
  const staged = table.staged.fault
  if (!staged || cueOf(staged) !== moment) return false
  const fault = appear(table, staged)
  table.fault = { ...fault, putRight: () => (fault.putRight(), playOn?.()) }
  return true
}

function appear(table: PracticeTable, staged: StagedFault): LiveFault {
  const { scene } = table
  const { seat } = staged
  const place = placeAt(scene, seat)
  const { cards, says } = place
  const cardsOf = (holder: 'dealer' | typeof seat): Card[] => handOf(known(table.staged.hands), holder)
  const hide = (): void => void Object.assign(place, { cards, says })

  switch (staged.fault) {
    case 'exposed-card': {
      const [first, second = null] = staged.cards
      place.cards = [known(first), second]
      const report = second
        ? { kind: 'cards-exposed' as const }
        : { kind: 'one-card-exposed' as const, card: known(first) }
      return ruled(table, { fault: 'exposed-card', where: seat }, report, hide)
    }
    case 'dealer-exposed':
      scene.dealer = [known(cardsOf('dealer')[0]), null]
      return ruled(
        table,
        { fault: 'exposed-card', where: 'dealer' },
        { kind: 'dealer-card-exposed' },
        () => (scene.dealer = [null, null]),
      )
    case 'shown-cards':
      place.cards = [...cardsOf(seat)]
      return ruled(
        table,
        { fault: 'shown-cards', where: seat },
        { kind: 'player-revealed', seats: [seat] },
        hide,
      )
    case 'false-claim':
      place.says = { kind: 'claims', hand: staged.hand }
      return {
        fault: 'false-claim',
        where: seat,
        ruling: 'play-on',
        voids: [],
        keeps: false,
        putRight: () => (place.says = null),
      }
    default: {
      const { fault, bet, pile } = staged
      const { chips } = circleAt(scene, seat, bet)
      putDown(scene, seat, bet, pile)
      return {
        fault,
        where: seat,
        ruling: 'correct-bet',
        voids: [],
        keeps: true,
        putRight: () => putDown(scene, seat, bet, chips),
      }
    }
  }
}

/** One that the real table has a ruling for. */
function ruled(
  table: PracticeTable,
  seen: Pick<LiveFault, 'fault' | 'where'>,
  told: Pick<Irregularity, 'kind'> & Partial<Irregularity>,
  hide: () => void,
): LiveFault {
  const report: Irregularity = {
    type: 'irregularity',
    seats: [],
    card: null,
    street: null,
    amount: null,
    ...told,
  }
  const { verdict, voids } = rulingOn(table.felt, report)
  return {
    ...{ ...seen, voids, keeps: false },
    ruling: report.card ? 'discard' : verdict,
    putRight() {
      hide()
      table.key(report)
      table.scene.discards.push(...table.felt.discards)
      table.refundVoids()
    },
  }
}
