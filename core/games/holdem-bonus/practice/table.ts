import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import { negate, sum } from '#core/money/money.ts'
import type { LiveFault } from '#core/practice/procedure.ts'
import { circleAt, endBet, placeAt, putDown, refund, type Scene, sceneOf } from '#core/practice/scene.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { type Bet, type Street, STREETS } from '../play/bets.ts'
import type { CardHolder, Fact } from '../play/facts.ts'
import { blankFelt, cardsOf, type Felt, hasFolded } from '../play/felt.ts'
import { check } from '../play/legal.ts'
import { record } from '../play/record.ts'
import type { Rules } from '../play/rules.ts'
import type { Staged, StagedPlayer } from './staging.ts'

/** One practice round twice over, and kept in step: the felt that the rules go by, and the scene that the trainee sees. */
export class PracticeTable {
  readonly staged: Staged
  readonly scene: Scene
  readonly felt: Felt
  readonly facts: Fact[] = []
  fault: LiveFault | null = null

  constructor(staged: Staged, rules: Rules) {
    this.staged = staged
    this.scene = sceneOf(staged.players, ['bonus', 'ante', ...STREETS])
    this.felt = blankFelt(rules)
    for (const { seat, piles } of staged.players) {
      for (const bet of ['ante', 'bonus'] as const) {
        putDown(this.scene, seat, bet, piles[bet])
        this.key({ type: bet, seat, amount: sum(piles[bet]) })
      }
    }
  }

  /** Through the real table's checks, which refuse a real card that is keyed twice. */
  key(fact: Fact): void {
    check(this.felt, fact)
    record(this.felt, fact)
    this.facts.push(fact)
  }

  playerAt(seat: Seat): StagedPlayer {
    return known(this.staged.players.find((each) => each.seat === seat))
  }

  act(seat: Seat, street: Street): void {
    const { decisions, piles } = this.playerAt(seat)
    const decision = decisions[street]
    this.key({ type: 'decide', seat, street, decision })
    if (decision === 'bet') putDown(this.scene, seat, street, piles[street])
    placeAt(this.scene, seat).says = { kind: `${decision}s` }
  }

  /** Turns the holder's next card face up. */
  turn(holder: CardHolder, card: Card): void {
    const index = cardsOf(this.felt, holder).indexOf(null)
    this.key({ type: 'card', holder, index, card })
    const cards = typeof holder === 'number' ? placeAt(this.scene, holder).cards : this.scene[holder]
    cards[index] = card
  }

  take(seat: Seat, bet: Bet): void {
    endBet(this.scene, seat, bet, 'lose', negate(sum(circleAt(this.scene, seat, bet).chips)))
  }

  /** Those whose Antes are still to be taken. */
  folds(): Seat[] {
    const folded = seated(this.felt.seats).filter((each) => hasFolded(each))
    return folded.map(({ seat }) => seat).filter((seat) => !circleAt(this.scene, seat, 'ante').ending)
  }

  refundVoids(): void {
    for (const { seat, voided } of seated(this.felt.seats))
      if (voided || this.felt.voided) refund(this.scene, seat)
  }
}
