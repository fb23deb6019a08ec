import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import { negate, sum, ZERO } from '#core/money/money.ts'
import type { House } from '#core/practice/game.ts'
import { type Due, type LiveFault, plainCall, type Procedure } from '#core/practice/procedure.ts'
import { endBet, payOut, placeAt, putDown, refund, type Scene, sceneOf } from '#core/practice/scene.ts'
import type { Duty } from '#core/practice/terms.ts'
import type { Seat } from '#core/round/seat.ts'
import { bettingOf, choicesIn } from '../play/betting.ts'
import type { Fact } from '../play/facts.ts'
import { blankFelt, type Felt } from '../play/felt.ts'
import { check } from '../play/legal.ts'
import { promptOf } from '../play/prompt.ts'
import { record, rulingOn } from '../play/record.ts'
import type { Rules } from '../play/rules.ts'
import { settle, type Settlement } from '../play/settle.ts'
import { actionOf } from '../simulated/choosing.ts'
import { sharing } from './pot.ts'
import type { Staged } from './stage.ts'

/** The two that are right at some time, and two that never are. */
const OFFERS = ['bet-check', 'bet-check-fold', 'call-fold', 'call-raise-fold']

/** How a round of Indian Poker is dealt. The scene's tray is the pot. */
export class IndianProcedure implements Procedure<Fact> {
  readonly scene: Scene
  readonly facts: Fact[] = []
  fault: LiveFault | null = null
  readonly #felt: Felt
  readonly #staged: Staged
  readonly #house: House<Rules>
  readonly #done = new Set<string>()

  constructor(staged: Staged, house: House<Rules>) {
    const { players, button, piles, fault } = (this.#staged = staged)
    const scene = (this.scene = sceneOf(players, ['ante', 'bet'], button))
    this.#house = house
    this.#felt = blankFelt(house.rules)
    for (const { seat, stack } of scene.places) {
      this.#record({ type: 'stack', seat, stack, bought: stack, sitting: 0 })
      putDown(scene, seat, 'ante', piles.ante)
    }
    this.#key({ type: 'button', seat: button })
    if (fault?.fault !== 'bet-size') return
    putDown(
      scene,
      fault.seat,
      'ante',
      piles.ante.length > 1 ? piles.ante.slice(0, -1) : [...piles.ante, ...piles.ante],
    )
    this.#appear('correct-bet', () => putDown(scene, fault.seat, 'ante', piles.ante))
  }

  due(): Due | null {
    return (
      this.#duty('deal', () => this.#deal()) ??
      (this.#felt.voided ? null : (this.#betting() ?? this.#opening() ?? this.#showdown())) ??
      this.#duty('sweep')
    )
  }

  #record(fact: Fact): void {
    record(this.#felt, fact)
    this.facts.push(fact)
  }

  #key(fact: Fact): void {
    check(this.#felt, fact)
    this.#record(fact)
  }

  #duty(duty: Duty, then?: () => void): Due | null {
    return this.#done.has(duty) ? null : { type: 'duty', duty, done: () => (this.#done.add(duty), then?.()) }
  }

  #appear(ruling: LiveFault['ruling'], putRight: () => void): void {
    const { fault, seat } = known(this.#staged.fault)
    const voids = ruling === 'void-round' ? this.scene.places.map((each) => each.seat) : []
    this.fault = { fault, where: seat, ruling, voids, keeps: ruling === 'correct-bet', putRight }
  }

  #deal(): void {
    const { scene } = this
    const { players, fault } = this.#staged
    this.#key({ type: 'deal' })
    scene.closed = true
    // The dealer sees every card, as each player sees the others'.
    for (const { seat, card } of players) Object.assign(placeAt(scene, seat), { cards: [card], says: null })
    if (fault?.fault !== 'saw-own-card') return
    const { seat } = fault
    placeAt(scene, seat).says = { kind: 'peeks' }
    this.#appear(rulingOn(this.#felt.rules, seat) === 'out' ? 'seat-out' : 'void-round', () => {
      this.#key({ type: 'irregularity', kind: 'saw-own-card', seat })
      placeAt(scene, seat).says = { kind: 'out' }
      if (this.#felt.voided) for (const each of players) refund(scene, each.seat)
    })
  }

  #betting(): Due | null {
    const betting = bettingOf(this.#felt)
    const [seat] = betting.waiting
    if (!seat) return null
    if (this.scene.inHand !== seat)
      return { type: 'seat', hints: [{ to: 'give-turn', seat }], done: () => (this.scene.inHand = seat) }
    const ask = { name: 'allowed', seat, input: 'choice', options: OFFERS } as const
    return plainCall('procedure', ask, [choicesIn(betting).join('-')], 'wrong-choices', () => this.#act(seat))
  }

  #act(seat: Seat): void {
    const { players, piles, fault } = this.#staged
    const { bets, calls } = known(players.find((each) => each.seat === seat))
    const betting = bettingOf(this.#felt)
    const place = placeAt(this.scene, seat)
    const foldsTooSoon = fault?.fault === 'illegal-action' && betting.taken.length === 0
    const action = actionOf(betting, !foldsTooSoon && (betting.matched.length > 0 ? calls : bets))
    this.#key({ type: 'act', seat, action })
    if (action === 'bet' || action === 'call') putDown(this.scene, seat, 'bet', piles.bet)
    place.says = { kind: action === 'out' ? action : foldsTooSoon ? 'folds' : `${action}s` }
    this.scene.inHand = null
    if (foldsTooSoon) this.#appear('act-again', () => (place.says = { kind: 'checks' }))
  }

  /** The last player left wins with no showdown. */
  #opening(): Due | null {
    return bettingOf(this.#felt).alive.length > 1 ? this.#duty('open', () => this.#open()) : null
  }

  #open(): void {
    for (const { seat, card } of this.#staged.players) if (card) this.#show(seat, card)
  }

  #show(seat: Seat, card: Card): void {
    this.#key({ type: 'card', seat, card })
    placeAt(this.scene, seat).cards = [card]
  }

  #showdown(): Due | null {
    const prompt = promptOf(this.#felt)
    if (prompt.kind === 'card')
      return { type: 'cards', holder: prompt.seat, count: 1, done: (card) => this.#show(prompt.seat, card) }
    const settlement = settle(this.#felt)
    return (
      this.#uncalled(settlement) ??
      this.#once('pot', (done) =>
        plainCall('pots', { name: 'pot', input: 'amount' }, [String(settlement.pot)], 'pot-size', done),
      ) ??
      this.#once('shares', (done) =>
        sharing(settlement, this.#house.chips, () => (done(), this.#share(settlement))),
      )
    )
  }

  #once(name: string, due: (done: () => void) => Due): Due | null {
    return this.#done.has(name) ? null : due(() => this.#done.add(name))
  }

  /** Asked after any bet, so that the asking gives nothing away. */
  #uncalled({ uncalled, seats }: Settlement): Due | null {
    if (bettingOf(this.#felt).matched.length === 0) return null
    const ask = {
      name: 'uncalled',
      input: 'choice',
      options: [...seats.map(({ seat }) => String(seat)), 'none'],
    } as const
    return this.#once('uncalled', (done) =>
      plainCall('pots', ask, [String(uncalled?.seat ?? 'none')], 'uncalled', () => {
        done()
        if (uncalled) endBet(this.scene, uncalled.seat, 'bet', 'void', ZERO)
      }),
    )
  }

  #share({ seats }: Settlement): void {
    for (const { seat, received } of seats) {
      const place = placeAt(this.scene, seat)
      for (const { bet, chips, ending } of place.circles)
        if (!ending) endBet(this.scene, seat, bet, 'lose', negate(sum(chips)))
      payOut(this.scene, seat, received)
      if (received > 0) place.says = { kind: 'gets', amount: received }
    }
  }
}
