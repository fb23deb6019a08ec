import { type Seat, seated } from '#core/round/seat.ts'
import { firstCardOf, isBefore, type Stage, STAGES, type Street, STREETS } from './bets.ts'
import {
  decisionOf,
  type Felt,
  type FeltSeat,
  hasFolded,
  isKeyedAtShowdown,
  lacksDecision,
  mayBeAhead,
  mustDecide,
} from './felt.ts'
import { type IrregularityKind, KINDS_ABOUT, type Topic } from './irregularity-kinds.ts'
import { phaseOf } from './prompt.ts'
import { isActedOn } from './ruling.ts'
import { leastStage, stagesFrom } from './so-far.ts'

// What a dealer is offered. The ledger accepts more: see `check`.

const BEFORE_THE_DEAL: readonly IrregularityKind[] = ['shared-ante', 'bad-cards', 'supervisor-void', 'other']

/** These need a card still to be dealt, or a decision still to be made. */
const BEFORE_THE_SHOWDOWN: readonly IrregularityKind[] = [
  'one-card-exposed',
  'cards-exposed',
  'drawn-unseen',
  'dealer-card-exposed',
  'player-revealed',
  'walked-away',
]

/** A dealer who keys at the showdown may have played on from these, and report them only then. */
const REPORTED_LATER: readonly IrregularityKind[] = [
  'stake-changed',
  'one-card-exposed',
  'drawn-unseen',
  'drawn-seen',
  'early-board',
  'dealer-card-exposed',
  'player-revealed',
  'walked-away',
]

export function possibleKinds(felt: Felt, topic: Topic): IrregularityKind[] {
  return KINDS_ABOUT[topic].filter((kind) => canHaveHappened(felt, kind))
}

export function canHaveHappened(felt: Felt, kind: IrregularityKind): boolean {
  if (felt.voided) return false
  if (!felt.dealt && !BEFORE_THE_DEAL.includes(kind)) return false
  if (possibleSeats(felt, kind).length === 0) return false
  return (possibleStreets(felt, kind) ?? possibleStages(felt, kind)).length > 0
}

/** The seats that it can have happened to. */
export function possibleSeats(felt: Felt, kind: IrregularityKind): Seat[] {
  const seats = seated(felt.seats)
  const fits = (seat: FeltSeat): boolean => {
    if (kind === 'other' || kind === 'bad-cards') return true
    if (seat.voided) return false
    if (kind === 'walked-away') return lacksDecision(seat)
    if (kind === 'player-revealed') return seats.some(lacksDecision)
    return !['wrong-bet-size', 'burn-missed', 'burn-missed-acted'].includes(kind) || !hasFolded(seat)
  }
  return seats.filter(fits).map(({ seat }) => seat)
}

/** How far the hand can have got when it happened. */
export function possibleStages(felt: Felt, kind: IrregularityKind): Stage[] {
  const first = kind === 'burn-missed-acted' ? 'turn' : 'flop'
  const last = BEFORE_THE_SHOWDOWN.includes(kind) ? 'river' : 'showdown'
  return stagesOf(felt, kind).filter((stage) => !isBefore(stage, first) && !isBefore(last, stage))
}

/** The streets that it can have been about. Null for a kind that is about none. */
export function possibleStreets(felt: Felt, kind: IrregularityKind, seat?: Seat): Street[] | null {
  const seats = seated(felt.seats).filter((each) => !each.voided && each.seat === (seat ?? each.seat))
  const stages = stagesOf(felt, kind)
  const begun = STREETS.filter((street) => stages.some((stage) => !isBefore(stage, street)))
  const isAwaited = (street: Street): boolean => seats.some((each) => mustDecide(each, street))
  switch (kind) {
    case 'wrong-bet-size':
      return begun.filter((street) =>
        seats.some((each) => mustDecide(each, street) || decisionOf(each, street) === 'bet'),
      )
    case 'early-board': {
      const awaited = STREETS.filter(isAwaited)
      return mayBeAhead(felt) ? awaited.filter((street) => stages.includes(street)) : awaited.slice(0, 1)
    }
    case 'burn-missed':
      return begun.filter(
        (street) =>
          !isActedOn(felt, street) &&
          (mayBeAhead(felt) || !!felt.board[firstCardOf(street)] || !isAwaited(street)),
      )
    default:
      return null
  }
}

function stagesOf(felt: Felt, kind: IrregularityKind): Stage[] {
  if (!mayBeAhead(felt)) {
    const phase = phaseOf(felt)
    return [phase === 'bets' ? 'flop' : (STAGES.find((stage) => stage === phase) ?? 'showdown')]
  }
  if (phaseOf(felt) === 'pay') return ['showdown']
  // A second card face up voids the round, so play cannot have gone on from it.
  const isLate = REPORTED_LATER.includes(kind) && !(kind === 'one-card-exposed' && felt.exposed)

  return stagesFrom(isLate && isKeyedAtShowdown(felt) ? (felt.reached ?? 'flop') : leastStage(felt))
}
