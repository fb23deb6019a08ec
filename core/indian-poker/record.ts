import { known } from '../invariant.ts'
import { sum, units } from '../money/money.ts'
import { type Seat, seated } from '../table/seat.ts'
import type { Fact } from './facts.ts'
import type { Rules } from './rules.ts'
import { isSamePlayer, type Sheet } from './sheet.ts'

/** A misdeal that is no one seat's can only be dealt again. */
export function rulingOn({ onExposure }: Rules, seat: Seat | null): 'void' | 'out' {
  return seat ? onExposure : 'void'
}

export function record(sheet: Sheet, fact: Fact): void {
  const start = units(sheet.rules.startingStack)
  switch (fact.type) {
    case 'opening':
      Object.assign(sheet, {
        match: fact.match,
        round: fact.round,
        lastButton: fact.lastButton,
        sittings: fact.sittings,
      })
      return
    case 'stack': {
      const { seat, stack, bought, sitting } = fact
      sheet.seats[seat] = { seat, stack, bought, sitting, card: null }
      return
    }
    case 'leaver': {
      const { seat, stack, bought, sitting, name } = fact
      sheet.leavers.push({ seat, stack, bought, sitting, name })
      return
    }
    case 'adjust': {
      if (fact.match !== sheet.match) return
      const player = [...seated(sheet.seats), ...sheet.leavers].find((each) => isSamePlayer(each, fact))
      if (!player) {
        // Only the correction seats this player, so by now they count as having left.
        record(sheet, { ...fact, type: 'leaver', stack: start, bought: start, name: null })
        return record(sheet, fact)
      }
      player.stack = sum([player.stack, fact.amount])
      player.bought = sum([player.bought, fact.bought])
      return
    }
    case 'join':
      sheet.sittings += 1
      return record(sheet, {
        type: 'stack',
        seat: fact.seat,
        stack: start,
        bought: start,
        sitting: sheet.sittings,
      })
    case 'top-up': {
      const { stack, bought, sitting } = known(sheet.seats[fact.seat])
      return record(sheet, {
        type: 'stack',
        seat: fact.seat,
        stack: sum([stack, fact.amount]),
        bought: sum([bought, fact.amount]),
        sitting,
      })
    }
    case 'leave':
      record(sheet, { ...known(sheet.seats[fact.seat]), type: 'leaver', name: fact.name })
      Reflect.deleteProperty(sheet.seats, fact.seat)
      return
    case 'button':
      sheet.button = fact.seat
      return
    case 'new-match':
      Object.assign(sheet, { match: sheet.match + 1, round: 1, leavers: [] })
      for (const { seat } of seated(sheet.seats)) record(sheet, { type: 'join', seat })
      return
    case 'deal':
      sheet.dealt = true
      return
    case 'act':
      sheet.actions.push({ seat: fact.seat, action: fact.action })
      return
    case 'change':
      known(sheet.actions.findLast(({ seat }) => seat === fact.seat)).action = fact.action
      return
    case 'card':
      known(sheet.seats[fact.seat]).card = fact.card
      return
    case 'irregularity':
      if (fact.seat && rulingOn(sheet.rules, fact.seat) === 'out')
        sheet.actions.push({ seat: fact.seat, action: 'out' })
      else sheet.voided = true
      return
    case 'void-round':
      sheet.voided = true
  }
}
