import { known } from '#core/base/invariant.ts'
import { minus, sum, units, ZERO } from '#core/money/money.ts'
import { fold, type Step } from '#core/round/entries.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import type { Fact } from './facts.ts'
import {
  blankFelt,
  type Felt,
  type FeltSeat,
  isSamePlayer,
  type Leaver,
  leaverOf,
  type Sitting,
} from './felt.ts'
import type { Rules } from './rules.ts'

/** A misdeal that is no one seat's can only be dealt again. */
export function rulingOn({ onExposure }: Rules, seat: Seat | null): 'void' | 'out' {
  return seat ? onExposure : 'void'
}

export function feltOf({ rules, steps }: { rules: Rules; steps: readonly Step<Fact>[] }): Felt {
  return fold({ blankFelt, record }, rules, steps)
}

export function record(felt: Felt, fact: Fact): void {
  const start = units(felt.rules.startingStack)
  switch (fact.type) {
    case 'opening':
      Object.assign(felt, {
        match: fact.match,
        round: fact.round,
        lastButton: fact.lastButton,
        sittings: fact.sittings,
        earlierSittings: fact.sittings,
      })
      return
    case 'stack': {
      const { seat, stack, bought, sitting } = fact
      felt.seats[seat] = { seat, stack, bought, sitting, card: null }
      return
    }
    case 'leaver': {
      const { seat, stack, bought, sitting, name } = fact
      felt.leavers.push({ seat, stack, bought, sitting, name })
      return
    }
    case 'adjust': {
      if (fact.match !== felt.match) return
      const sitting = latestSitting(felt, fact)
      const player = [...seated(felt.seats), ...felt.leavers].find((each) => isSamePlayer(each, sitting))
      if (!player) {
        // Only the correction seats this player, so by now they count as having left.
        record(felt, { ...sitting, type: 'leaver', stack: start, bought: start, name: null })
        return record(felt, fact)
      }
      player.stack = sum([player.stack, fact.amount])
      player.bought = sum([player.bought, fact.bought])
      return
    }
    case 'returned': {
      const { seat, sitting, toSeat, toSitting } = fact
      felt.returns.push({ seat, sitting, toSeat, toSitting })
      return
    }
    case 'rejoin':
      return welcomeBack(felt, known(felt.seats[fact.seat]), known(leaverOf(felt, fact)))
    case 'join':
      felt.sittings += 1
      return record(felt, {
        type: 'stack',
        seat: fact.seat,
        stack: start,
        bought: start,
        sitting: felt.sittings,
      })
    case 'top-up': {
      const { stack, bought, sitting } = known(felt.seats[fact.seat])
      return record(felt, {
        type: 'stack',
        seat: fact.seat,
        stack: sum([stack, fact.amount]),
        bought: sum([bought, fact.amount]),
        sitting,
      })
    }
    case 'leave':
      record(felt, { ...known(felt.seats[fact.seat]), type: 'leaver', name: fact.name })
      Reflect.deleteProperty(felt.seats, fact.seat)
      return
    case 'button':
      felt.button = fact.seat
      return
    case 'end-match':
      felt.ended = true
      return
    case 'new-match':
      Object.assign(felt, { match: felt.match + 1, round: 1, ended: false, leavers: [], returns: [] })
      for (const { seat } of seated(felt.seats)) record(felt, { type: 'join', seat })
      return
    case 'deal':
      felt.dealt = true
      return
    case 'act':
      felt.actions.push({ seat: fact.seat, action: fact.action })
      return
    case 'change':
      known(felt.actions.findLast(({ seat }) => seat === fact.seat)).action = fact.action
      return
    case 'card':
      known(felt.seats[fact.seat]).card = fact.card
      return
    case 'irregularity':
      if (fact.seat && rulingOn(felt.rules, fact.seat) === 'out')
        felt.actions.push({ seat: fact.seat, action: 'out' })
      else felt.voided = true
      return
    case 'void-round':
      felt.voided = true
  }
}

function latestSitting({ returns }: Felt, { seat, sitting }: Sitting): Sitting {
  return returns.reduce<Sitting>(
    (at, each) => (isSamePlayer(each, at) ? { seat: each.toSeat, sitting: each.toSitting } : at),
    { seat, sitting },
  )
}

/** The leaver's chips replace the fresh stack. What the seat has since won, lost or bought stays. */
function welcomeBack(felt: Felt, player: FeltSeat, leaver: Leaver): void {
  const fresh = units(felt.rules.startingStack)
  const stack = minus(sum([leaver.stack, player.stack]), fresh)
  // Fresh chips that were already lost cannot be handed back, and so count as bought.
  const spent = stack < 0 && player.stack < fresh ? minus(ZERO, stack) : ZERO
  player.stack = sum([stack, spent])
  player.bought = minus(sum([leaver.bought, player.bought, spent]), fresh)
  felt.leavers = felt.leavers.filter((each) => each !== leaver)
  felt.returns.push({
    seat: leaver.seat,
    sitting: leaver.sitting,
    toSeat: player.seat,
    toSitting: player.sitting,
  })
}
