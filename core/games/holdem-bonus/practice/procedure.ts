import { known } from '#core/base/invariant.ts'
import { HAND_NAMES, type HandName } from '#core/cards/hand.ts'
import type { House } from '#core/practice/game.ts'
import { type Due, plainCall, type Procedure } from '#core/practice/procedure.ts'
import { circleAt, endBet, placeAt } from '#core/practice/scene.ts'
import type { Duty } from '#core/practice/terms.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { type Street, STREET_RULES, STREETS } from '../play/bets.ts'
import type { CardHolder, Fact } from '../play/facts.ts'
import { cardsOf, hasLiveBonus, isContesting, mustDecide } from '../play/felt.ts'
import { inOrderOfSettling, type Part, partOf } from '../play/paying.ts'
import { needsCards, needsDealer } from '../play/prompt.ts'
import type { Rules } from '../play/rules.ts'
import { dealerHandOf, settleSeat } from '../play/settle.ts'
import { handOf } from '../simulated/dealing.ts'
import { cue } from './faults.ts'
import { settling } from './settling.ts'
import type { Staged } from './staging.ts'
import { PracticeTable } from './table.ts'

/** How a round of Hold'em Bonus is dealt, from the bets to the sweep. */
export class HoldemProcedure extends PracticeTable implements Procedure<Fact> {
  readonly #house: House<Rules>
  /** What has been done, of the things that leave no mark on the felt. */
  readonly #done = new Set<string>()

  constructor(staged: Staged, house: House<Rules>) {
    super(staged, house.rules)
    this.#house = house
    cue(this, 'bets')
  }

  due(): Due | null {
    const playing = (): Due | null =>
      STREETS.reduce<Due | null>((due, street) => due ?? this.#dueOn(street), null) ?? this.#showdown()
    return (
      this.#duty('close', () => this.#close()) ??
      this.#duty('deal', () => this.#deal()) ??
      (this.felt.voided ? null : playing()) ??
      this.#duty('sweep')
    )
  }

  #duty(duty: Duty, then?: () => void, name: string = duty): Due | null {
    return this.#done.has(name) ? null : { type: 'duty', duty, done: () => (this.#done.add(name), then?.()) }
  }

  #close(): void {
    this.scene.closed = true
    for (const place of this.scene.places) place.says = null
    cue(this, 'close')
  }

  #deal(): void {
    this.key({ type: 'deal' })
    this.scene.dealer = [null, null]
    for (const place of this.scene.places) place.cards = [null, null]
    const playOn = (): void => this.#invite('flop')
    if (!cue(this, 'deal', playOn)) playOn()
  }

  /** The players act by themselves, but for those who wait to be asked. */
  #invite(street: Street): void {
    if (this.felt.voided) return
    for (const seat of this.#undecided(street)) {
      if (this.playerAt(seat).dithers.includes(street)) placeAt(this.scene, seat).says = { kind: 'thinks' }
      else this.act(seat, street)
    }
    cue(this, street)
  }

  #undecided(street: Street): Seat[] {
    return seated(this.felt.seats).flatMap((each) => (mustDecide(each, street) ? each.seat : []))
  }

  #dueOn(street: Street): Due | null {
    const { scene, felt } = this
    const { cards } = STREET_RULES[street]
    if (cards.every((index) => felt.board[index])) return null
    if (scene.inHand && this.folds().includes(scene.inHand)) return this.#foldWithBonus(scene.inHand)
    const [undecided, folds] = [this.#undecided(street), this.folds()]
    if (undecided.length + folds.length > 0) {
      const hints = [
        ...undecided.map((seat) => ({ to: 'ask' as const, seat })),
        ...folds.map((seat) => ({ to: 'take-fold' as const, seat })),
      ]
      return {
        type: 'seat',
        hints,
        done: (seat) => (folds.includes(seat) ? this.#turnToFold(seat) : this.act(seat, street)),
      }
    }
    if (!seated(felt.seats).some(isContesting)) return null
    const turned = (): void => this.#afterStreet(street)
    const upTo = known(cards.at(-1)) + 1
    return (
      // With real cards the console cannot see a burn.
      (this.staged.hands && this.#duty('burn', () => scene.burnt++, `burn ${street}`)) ??
      this.#duty('turn', () => this.#show('board', upTo) && turned(), `turn ${street}`) ??
      this.#keyCards('board', upTo, turned)
    )
  }

  #afterStreet(street: Street): void {
    for (const { seat } of seated(this.felt.seats).filter(isContesting)) placeAt(this.scene, seat).says = null
    const next = STREETS[STREETS.indexOf(street) + 1]
    if (next) this.#invite(next)
  }

  #turnToFold(seat: Seat): void {
    if (this.playerAt(seat).piles.bonus.length > 0) this.scene.inHand = seat
    else this.#takeFold(seat)
  }

  #foldWithBonus(seat: Seat): Due {
    const right = this.#isLive(seat) ? 'tuck' : 'take-all'
    const ask = { name: 'fold', seat, input: 'choice', options: ['tuck', 'take-all'] } as const
    return plainCall('procedure', ask, [right], 'fold-mishandled', () => this.#takeFold(seat))
  }

  #isLive(seat: Seat): boolean {
    return hasLiveBonus(known(this.felt.seats[seat]), this.felt.rules)
  }

  #takeFold(seat: Seat): void {
    const place = placeAt(this.scene, seat)
    this.take(seat, 'ante')
    if (!this.#isLive(seat)) {
      this.take(seat, 'bonus')
      place.cards = []
    }
    place.says = { kind: 'folded' }
    this.scene.inHand = null
  }

  /** Turns the console's own cards. False with real ones, which have to be keyed. */
  #show(holder: CardHolder, upTo = 2): boolean {
    const { hands } = this.staged
    if (!hands) return false
    for (const card of handOf(hands, holder).slice(0, upTo))
      if (!cardsOf(this.felt, holder).includes(card)) this.turn(holder, card)
    return true
  }

  #keyCards(holder: CardHolder, upTo = 2, then?: () => void): Due | null {
    const count = cardsOf(this.felt, holder)
      .slice(0, upTo)
      .filter((card) => !card).length
    return count > 0
      ? { type: 'cards', holder, count, done: (card) => (this.turn(holder, card), count === 1 && then?.()) }
      : null
  }

  #showdown(): Due | null {
    const { felt, scene } = this
    const isLeft = ({ seat, part }: { seat: Seat; part: Part }): boolean =>
      placeAt(scene, seat).circles.some(
        ({ bet, chips, ending }) => chips.length > 0 && !ending && (bet === 'bonus') === (part === 'bonus'),
      )
    const parts = scene.places.flatMap(({ seat }) =>
      (['bonus', 'main'] as const).map((part) => ({ seat, part })),
    )
    const [next] = inOrderOfSettling(parts, this.#house.settling).filter(isLeft)
    if (!next) return null
    const { seat, part } = next
    const turnTo: Due = { type: 'seat', hints: [{ to: 'settle', seat }], done: () => this.#turnTo(seat) }
    if (!needsDealer(felt))
      return scene.inHand === seat ? this.#settle(seat, part) : { ...turnTo, harmless: 'open' }
    return (
      this.#duty('open', () => this.#show('dealer')) ??
      this.#keyCards('dealer') ??
      this.#name('dealer-hand', dealerHandOf(felt)?.name) ??
      (scene.inHand === seat ? this.#settle(seat, part) : turnTo)
    )
  }

  #name(name: 'hand' | 'dealer-hand', right?: HandName | null, seat?: Seat): Due | null {
    const done = `${name} ${seat}`
    if (!right || this.#done.has(done)) return null
    return plainCall(
      'hands',
      { name, seat, input: 'choice', options: HAND_NAMES },
      [right],
      'hand-name',
      () => this.#done.add(done),
    )
  }

  /** The player shows or mucks, the first time that the dealer comes to them. */
  #turnTo(seat: Seat): void {
    const [place, facts] = [placeAt(this.scene, seat), known(this.felt.seats[seat])]
    const { mucks, announces } = this.playerAt(seat)
    this.scene.inHand = seat
    if (facts.mucked || !facts.cards.includes(null)) return
    if (mucks && isContesting(facts)) {
      this.key({ type: 'muck', seat, mucked: true })
      Object.assign(place, { cards: [], says: { kind: 'mucked' } })
    } else if (this.#show(seat)) {
      const hand = settleSeat(this.felt, facts)?.hand
      if (announces && hand) place.says = { kind: 'claims', hand }
      cue(this, `show ${seat}`)
    }
  }

  #settle(seat: Seat, part: Part): Due {
    const { felt, scene } = this
    const facts = known(felt.seats[seat])
    const keying = needsCards(felt, facts) && this.#keyCards(seat)
    if (keying) return keying
    const result = known(settleSeat(felt, facts))
    const done = (): void => {
      for (const { bet, result: ending, net } of result.bets)
        if (partOf(bet) === part) endBet(scene, seat, bet, ending, net)
      const goesOn =
        part === 'bonus' &&
        this.#house.settling.order === 'seat-by-seat' &&
        !circleAt(scene, seat, 'ante').ending
      if (!goesOn) scene.inHand = null
    }
    return (
      (part === 'main' ? this.#name('hand', result.hand, seat) : null) ??
      settling(result, part, this.#house, done)
    )
  }
}
