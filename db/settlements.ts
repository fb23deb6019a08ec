import { known } from '#core/base/invariant.ts'
import { makeCards } from '#core/cards/notation.ts'
import { gameOf } from '#core/games/games.ts'
import { type Money, sum } from '#core/money/money.ts'
import { type Booking, payoutOf } from '#core/round/booking.ts'
import { engineOf } from '#core/round/game.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import { seal } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { personId } from './people.ts'
import { readSettlementRecord, type Value } from './records.ts'
import type { Round } from './rounds.ts'

const COLUMNS = `round_id, version, engine, entry_count, shift_id, dealer_id, at, house_change,
  board, dealer_cards, void, staked, largest_payout, house_net`
const ROW_COLUMNS = {
  seats: 'seat, outcome, cards, hand, line, net, player_id',
  bets: 'seat, bet, stake, result, net',
}

export interface Signing {
  readonly shiftId: number
  readonly at: number
  readonly dealer: string | null
  readonly players: BySeat<string>
}

/** A booking as rows, in the order of a settlement's record: what is stored, and what the audit expects. */
export function rowsOf(
  booking: Booking,
  banked: boolean,
): [summary: Value[], seats: Value[][], bets: Value[][]] {
  const { seats } = booking
  const played = seats.filter((seat) => seat.outcome !== 'void')
  return [
    [
      makeCards(booking.board),
      makeCards(booking.dealerCards),
      booking.voided ? 'round' : played.length < seats.length ? 'seat' : null,
      // Practice chips are no stakes of the house's, and no payouts either.
      banked ? sum(played.flatMap((seat) => seat.bets.map((bet) => bet.stake))) : 0,
      banked ? Math.max(0, ...seats.map(payoutOf)) : 0,
      booking.houseNet,
    ],
    seats.map(({ seat, outcome, cards, hand, line, net }) => [
      seat,
      outcome,
      makeCards(cards),
      hand,
      line,
      net,
    ]),
    seats.flatMap(({ seat, bets }) =>
      bets
        .toSorted((one, other) => (one.bet < other.bet ? -1 : 1))
        .map(({ bet, stake, result, net }) => [seat, bet, stake, result, net]),
    ),
  ]
}

/** Books the round as its entries now stand: version 1, or the next one after a correction. */
export function addSettlement(ledger: Ledger, round: Round, booking: Booking, signing: Signing): number {
  const before = ledger.get<{ version: number; houseNet: Money; dealerId: number | null }>(
    'SELECT version, house_net AS houseNet, dealer_id AS dealerId FROM settlements WHERE round_id = ? ORDER BY version DESC LIMIT 1',
    round.number,
  )
  const key = [round.number, (before?.version ?? 0) + 1]
  const [summary, seats, bets] = rowsOf(booking, gameOf(round.game).banked)
  const id = ledger.run(
    `INSERT INTO settlements (${COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[
      ...key,
      engineOf(gameOf(round.game)),
      round.entries.length,
      signing.shiftId,
      personId(ledger, signing.dealer, before?.dealerId),
    ],
    ...[signing.at, booking.houseNet - (before?.houseNet ?? 0), ...summary],
  )
  const playerIds = new Map(
    ledger.tuples<[Seat, number | null]>(
      'SELECT seat, player_id FROM seats WHERE round_id = ? ORDER BY version',
      round.number,
    ),
  )
  for (const [index, { seat }] of booking.seats.entries()) {
    ledger.run(
      `INSERT INTO seats (round_id, version, ${ROW_COLUMNS.seats}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[...key, ...known(seats[index]), personId(ledger, signing.players[seat], playerIds.get(seat))],
    )
  }
  for (const bet of bets)
    ledger.run(
      `INSERT INTO bets (round_id, version, ${ROW_COLUMNS.bets}) VALUES (?, ?, ?, ?, ?, ?, ?)`,
      ...key,
      ...bet,
    )
  seal(ledger, 'settlements', id, readSettlementRecord(ledger, id))
  return id
}

/** The next version of a round with another dealer, and every figure as it was booked, by whichever engine. */
export function addChangeOfDealer(
  ledger: Ledger,
  round: number,
  version: number,
  { shiftId, at, dealer }: Omit<Signing, 'players'>,
): number {
  const key = { round, version }
  const before = 'WHERE round_id = :round AND version = :version'
  const id = ledger.run(
    `INSERT INTO settlements (${COLUMNS})
     SELECT round_id, version + 1, engine, entry_count, :shiftId, :dealerId, :at, 0,
       board, dealer_cards, void, staked, largest_payout, house_net FROM settlements ${before}`,
    { ...key, shiftId, at, dealerId: personId(ledger, dealer) },
  )
  for (const [table, columns] of Object.entries(ROW_COLUMNS))
    ledger.run(
      `INSERT INTO ${table} (round_id, version, ${columns}) SELECT round_id, version + 1, ${columns} FROM ${table} ${before}`,
      key,
    )
  seal(ledger, 'settlements', id, readSettlementRecord(ledger, id))
  return id
}

/** At the table, in this shift or in an import since. */
export function lastSettledAt(ledger: Ledger, shift: number): number {
  const sql = `SELECT at FROM settlements WHERE id = (
    SELECT max((SELECT max(id) FROM settlements WHERE shift_id = shifts.id)) FROM shifts WHERE table_id = ? AND id >= ?)`
  return ledger.column<number>(sql, ledger.table, shift)[0] ?? 0
}
