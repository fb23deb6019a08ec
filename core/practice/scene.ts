import { known } from '../base/invariant.ts'
import type { Card } from '../cards/card.ts'
import type { HandName } from '../cards/hand.ts'
import type { Pile } from '../drills/piles.ts'
import { minus, type Money, sum, ZERO } from '../money/money.ts'
import type { BetResult } from '../round/booking.ts'
import type { Seat } from '../round/seat.ts'
import type { Player } from './players.ts'
import type { Style } from './terms.ts'

/** All that a dealer could see at the table, and nothing more. A null card lies face down. */
export interface Scene {
  readonly places: Place[]
  readonly board: (Card | null)[]
  dealer: (Card | null)[]
  readonly discards: Card[]
  burnt: number
  /** Betting has been closed. */
  closed: boolean
  /** The seat that the dealer has turned to. */
  inHand: Seat | null
  /** What the dealer has taken in this round, less what they have paid. */
  tray: Money
}

export interface Place {
  readonly seat: Seat
  readonly style: Style
  /** The chips behind the circles. */
  stack: Money
  cards: (Card | null)[]
  readonly circles: Circle[]
  says: Remark | null
  readonly button?: boolean
}

export interface Circle {
  readonly bet: string
  chips: Pile
  /** The player's hand has only just left it. */
  fresh: boolean
  /** Once it is settled. Its chips are then shown as they were. */
  ending?: { readonly result: BetResult; readonly net: Money }
}

export type Remark =
  | { readonly kind: 'sits-down' | 'buys-in' | 'gets'; readonly amount: Money }
  | { readonly kind: 'claims'; readonly hand: HandName }
  | { readonly kind: 'thinks' | 'checks' | 'bets' | 'calls' | 'folds' | 'peeks' }
  | { readonly kind: 'folded' | 'mucked' | 'void' | 'out' }

export function sceneOf(players: readonly Player[], bets: readonly string[], button?: Seat): Scene {
  const places = players.map(({ seat, style, stack, buyIn, isNew }): Place => ({
    ...{ seat, style, cards: [], stack: sum([stack, buyIn]) },
    circles: bets.map((bet) => ({ bet, chips: [], fresh: false })),
    says: buyIn > 0 ? { kind: isNew ? 'sits-down' : 'buys-in', amount: buyIn } : null,
    ...(seat === button && { button: true }),
  }))
  return { places, board: [], dealer: [], discards: [], burnt: 0, closed: false, inHand: null, tray: ZERO }
}

export function placeAt({ places }: Scene, seat: Seat): Place {
  return known(
    places.find((each) => each.seat === seat),
    'place',
  )
}

export function circleAt(scene: Scene, seat: Seat, bet: string): Circle {
  return known(
    placeAt(scene, seat).circles.find((each) => each.bet === bet),
    'circle',
  )
}

/** The player makes the circle hold these chips. */
export function putDown(scene: Scene, seat: Seat, bet: string, chips: Pile): void {
  const [place, circle] = [placeAt(scene, seat), circleAt(scene, seat, bet)]
  place.stack = minus(sum([place.stack, ...circle.chips]), sum(chips))
  Object.assign(circle, { chips, fresh: true })
}

/** The stake and `net` go to the player. A void may come after a bet was taken, and takes that back. */
export function endBet(scene: Scene, seat: Seat, bet: string, result: BetResult, net: Money): void {
  const [place, circle] = [placeAt(scene, seat), circleAt(scene, seat, bet)]
  if (circle.chips.length === 0) return
  if (!circle.ending) place.stack = sum([place.stack, ...circle.chips])
  payOut(scene, seat, minus(net, circle.ending?.net ?? ZERO))
  circle.ending = { result, net }
}

export function payOut(scene: Scene, seat: Seat, amount: Money): void {
  const place = placeAt(scene, seat)
  place.stack = sum([place.stack, amount])
  scene.tray = minus(scene.tray, amount)
}

export function refund(scene: Scene, seat: Seat): void {
  const place = placeAt(scene, seat)
  for (const { bet } of place.circles) endBet(scene, seat, bet, 'void', ZERO)
  Object.assign(place, { cards: [], says: { kind: 'void' } })
}

/** The players' hands are off their chips. */
export function settleDown({ places }: Scene): void {
  for (const circle of places.flatMap(({ circles }) => circles)) circle.fresh = false
}
