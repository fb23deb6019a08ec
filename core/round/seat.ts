import { z } from 'zod'
import { quote, refuse } from '../base/refusal.ts'

/** Seat 1 is at the dealer's left. */
export const SEATS = [1, 2, 3, 4, 5, 6, 7] as const
export type Seat = (typeof SEATS)[number]

export const seatSchema = z.literal(SEATS)

export type BySeat<T> = Partial<Record<Seat, T>>

export function asSeat(value: unknown): Seat | undefined {
  return SEATS.find((seat) => seat === value)
}

export function parseSeat(value: unknown): Seat {
  return asSeat(value) ?? refuse('bad-seat.number', { value: quote(value) })
}

/** The occupied seats' values, in seat order. */
export function seated<T>(seats: BySeat<T>): T[] {
  return Object.values(seats)
}
