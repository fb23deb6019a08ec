import { type Decision, STREET_RULES } from '#core/games/holdem-bonus/play/bets.ts'
import { cardsOf, hasBets } from '#core/games/holdem-bonus/play/felt.ts'
import { isOpen } from '#core/games/holdem-bonus/play/legal.ts'
import type { AmountSlot, CardSlot, DecisionSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { asSeat, SEATS } from '#core/round/seat.ts'
import { digitOf, type Key } from '#renderer/ui/keys/key.ts'
import { firstCardSlot, isSamePlace, slotsOf } from '../keying/cursor.ts'
import type { Dealing } from './dealing.ts'

type Work = (() => unknown) | undefined

const DECISION_KEYS: Readonly<Record<string, Decision>> = { B: 'bet', '+': 'bet', C: 'check', F: 'fold' }

/** What a key means at the current prompt. key-card.ts tells the dealer the same. */
export function readKey(dealing: Dealing, key: Key): Work {
  const at = dealing.cursor.at.value
  if (dealing.choosingSeat.value) return choosingKeys(dealing, key) ?? (() => dealing.backToPrompt())
  switch (at.kind) {
    case 'bets':
      return betKeys(dealing, key) ?? pickKeys(dealing, key) ?? commonKeys(dealing, key)
    case 'amount':
      return dealing.amount.read(key) ?? amountKeys(dealing, at, key) ?? commonKeys(dealing, key)
    case 'decision':
      return decisionKeys(dealing, at, key) ?? pickKeys(dealing, key) ?? commonKeys(dealing, key)
    case 'card':
      return cardKeys(dealing, at, key) ?? commonKeys(dealing, key)
    case 'pay':
      return payKeys(dealing, key) ?? pickKeys(dealing, key) ?? commonKeys(dealing, key)
  }
}

function betKeys(dealing: Dealing, { name, doubled }: Key): Work {
  if ((name === 'R' || name === '+') && dealing.desk.previous) return () => dealing.repeatBets()
  const noBets = !hasBets(dealing.desk.felt)
  return name === 'Enter' && !(doubled && noBets) ? () => dealing.deal() : undefined
}

function amountKeys(dealing: Dealing, at: AmountSlot, { name }: Key): Work {
  const bonus: AmountSlot = { ...at, bet: 'bonus' }
  if (name === 'Enter') return () => dealing.pick(null)
  if (name === 'Space' || name === '+') return () => dealing.pick(at.bet === 'ante' ? bonus : null)
  // After the deal, X and the slash mean that all check, and must not take a live seat away.
  if (name === 'Delete' || (!dealing.desk.felt.dealt && (name === 'X' || name === '/')))
    return () => dealing.sitOut(at.seat)
  if (name !== 'B' && name !== '*') return undefined
  return dealing.amount.typed.value
    ? () => dealing.setAmount(bonus).then(() => dealing.pick(null))
    : () => dealing.pick(bonus)
}

function decisionKeys(dealing: Dealing, at: DecisionSlot, { name }: Key): Work {
  const decision = name === '0' ? STREET_RULES[at.street].decline : DECISION_KEYS[name]
  if (decision) return () => dealing.decide(at, decision)
  if (name === 'E' || name === '*') return () => dealing.allDecide(at.street, 'bet')
  if (name === 'X' || name === '/') return () => dealing.allDecide(at.street, 'check')
  return undefined
}

function cardKeys(dealing: Dealing, at: CardSlot, key: Key): Work {
  const card = dealing.cardKeys.read(key)
  if (card) return () => card !== 'rank' && dealing.setCard(at, card).finally(dealing.cardKeys.clear)
  if (key.name === 'Delete') return () => dealing.setCard(at, null)
  if (key.name === '.' || key.name === 'Space') return () => startChoosing(dealing)
  // Enter goes round and round the picked cards, so that one too many never confirms the round.
  const sideways = typeof at.holder === 'number' ? undefined : { Right: 1, Left: -1 }[key.name]
  const by = key.name === 'Enter' ? 1 : sideways
  if (!by || !dealing.cursor.picked.value) return undefined
  const cards = cardsOf(dealing.desk.felt, at.holder).map((_, index) => ({ ...at, index }))
  return () =>
    dealing.pick(
      neighbour(
        cards.filter((slot) => isOpen(dealing.desk.felt, slot)),
        at.index,
        by,
      ) ?? null,
    )
}

function startChoosing(dealing: Dealing): void {
  dealing.cardKeys.rank.value = null
  dealing.choosingSeat.value = true
}

/** After the point: another point mucks, 0 opens this seat's cards, and any other digit picks. */
function choosingKeys(dealing: Dealing, key: Key): Work {
  if (key.name === '.') return commonKeys(dealing, { ...key, name: 'M' })
  return pickKeys(dealing, key.name === '0' ? { ...key, name: 'H' } : key)
}

function payKeys({ walk, desk }: Dealing, { name, doubled }: Key): Work {
  if (name === 'Enter') return doubled ? undefined : () => desk.confirm()
  if (name === 'Space' || name === '+' || name === 'Right') return () => walk.step(1)
  return name === 'Left' ? () => walk.step(-1) : undefined
}

function pickKeys(dealing: Dealing, key: Key): Work {
  const { felt } = dealing.desk
  const seat = asSeat(digitOf(key))
  if (seat) return () => dealing.pickSeat(seat)
  if (!felt.dealt) return undefined
  if (key.name === '8') return () => dealing.pick({ kind: 'card', holder: 'board', index: 0 })
  if (key.name === '9') return () => dealing.pick(firstCardSlot(felt, 'dealer'))
  const current = dealing.seat.value
  if (key.name === '.') return () => startChoosing(dealing)
  if (key.name === 'H' && current && felt.seats[current])
    return () => dealing.pick(firstCardSlot(felt, current))
  return undefined
}

function commonKeys(dealing: Dealing, { name }: Key): Work {
  const seat = dealing.seat.value
  if (name === 'Undo') return () => dealing.undo()
  if (name === 'Escape') return () => dealing.backToPrompt()
  if (name === 'M' && seat) return () => dealing.toggleMuck(seat)
  if (name === 'N' && seat) return () => dealing.nameSeat(seat)
  if (name === 'Left' || name === 'Right') return () => nextSeat(dealing, name === 'Right' ? 1 : -1)
  if (name === 'Up' || name === 'Down') return () => nextSlot(dealing, name === 'Down' ? 1 : -1)
  return undefined
}

function nextSeat(dealing: Dealing, by: 1 | -1): Promise<void> | undefined {
  const { felt } = dealing.desk
  const seats = SEATS.filter((seat) => !felt.dealt || felt.seats[seat])
  const seat = neighbour(
    seats,
    seats.findIndex((each) => each === dealing.seat.value),
    by,
  )
  return seat && dealing.pickSeat(seat)
}

function nextSlot(dealing: Dealing, by: 1 | -1): Promise<void> {
  const slots = slotsOf(dealing.desk.felt, dealing.seat.value)
  return dealing.pick(
    neighbour(
      slots,
      slots.findIndex((slot) => isSamePlace(dealing.cursor.at.value, slot)),
      by,
    ) ?? null,
  )
}

/** The next item, wrapping round; from nowhere, the first or the last. */
function neighbour<T>(items: readonly T[], index: number, by: number): T | undefined {
  return index < 0 ? items.at(by === 1 ? 0 : -1) : items.at((index + by) % items.length)
}
