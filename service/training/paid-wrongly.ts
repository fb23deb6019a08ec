import { gameOf } from '#core/games/games.ts'
import { type Unit, UNITS } from '#core/money/format.ts'
import { total } from '#core/money/money.ts'
import { type PaidWrongly, paidWrongly } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import { readSettings } from '#db/settings.ts'

export interface PaidInUnit extends PaidWrongly {
  readonly unit: Unit
}

/** Amounts are never converted. The first two are in `unit`, the table's present one. */
export interface PaidByUnit extends PaidInUnit {
  readonly otherUnits: readonly PaidInUnit[]
}

export function paidByUnit(ledger: Ledger, name: string): PaidByUnit {
  const sums = paidWrongly(ledger, name).map((each) => ({
    ...each,
    unit: gameOf(each.game).banked ? readSettings(ledger, each.settingsId).currency : 'practice',
  }))
  function paidIn(unit: Unit): PaidInUnit {
    const own = sums.filter((each) => each.unit === unit)
    return {
      unit,
      overpaid: total(own.map(({ overpaid }) => overpaid)),
      underpaid: total(own.map(({ underpaid }) => underpaid)),
    }
  }
  const present = readSettings(ledger).currency
  const others = UNITS.filter((unit) => unit !== present && sums.some((each) => each.unit === unit))
  return { ...paidIn(present), otherUnits: others.map(paidIn) }
}
