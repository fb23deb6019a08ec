import type { Period } from '#core/base/period.ts'
import type { GameId } from '#core/games/games.ts'
import { LONGEST_ROUND_MS } from '#core/school/report-card.ts'
import { addRecord } from './chain.ts'
import { IS_CURRENT } from './history-query.ts'
import type { Ledger } from './ledger.ts'
import { personId } from './people.ts'

const NAMED = '(SELECT id FROM current_people WHERE name = :name)'

export interface Dealing {
  readonly game: GameId
  readonly rounds: number
  /** Those of them that say something of pace, and the time from first entry to confirmation that they took. */
  readonly timed: number
  readonly ms: number
}

export function dealingOf(ledger: Ledger, name: string, period: Period): Dealing[] {
  const timed = `FILTER (WHERE source <> 'import' AND s.void IS NOT 'round' AND first.at - started_at BETWEEN 1 AND ${LONGEST_ROUND_MS})`
  return ledger.all(
    `SELECT game, count(*) AS rounds, count(*) ${timed} AS timed, ifnull(sum(first.at - started_at) ${timed}, 0) AS ms
     FROM settlements AS s CROSS JOIN rounds ON rounds.id = s.round_id
       CROSS JOIN settlements AS first ON first.round_id = s.round_id AND first.version = 1
     WHERE s.dealer_id IN ${NAMED} AND ${IS_CURRENT} AND started_at >= :from AND started_at < :until GROUP BY game`,
    { name, ...period },
  )
}

export interface Comment {
  readonly at: number
  readonly text: string
  readonly by: string
}

export function addComment(ledger: Ledger, name: string, period: Period, { at, text, by }: Comment): void {
  addRecord(ledger, 'card_comments', [at, personId(ledger, name), period.from, period.until, text, by])
}

/** Of those written in this period, or about its last days, the one whose own period is most like it. */
export function commentOn(ledger: Ledger, name: string, period: Period): Comment | undefined {
  return ledger.get(
    `SELECT at, text, signed_by AS by FROM card_comments
     WHERE person_id IN ${NAMED} AND max(period_from, min(at, period_until - 1)) BETWEEN :from AND :until - 1
     ORDER BY abs(period_from - :from) + abs(period_until - :until), id DESC LIMIT 1`,
    { name, ...period },
  )
}
