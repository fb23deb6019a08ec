import { keys } from './keys.ts'
import { cards, digits, inTurn, pickSeat } from './table.ts'

export const sit = (...seats) => seats.map(pickSeat)
export const leave = (...seats) => seats.map((seat) => [pickSeat(seat), keys('x')])
/** Typed, and not yet entered. */
export const topUp = (seat, chips) => [pickSeat(seat), digits(chips)]
/** To the seat that is picked. */
export const giveButton = () => keys('b')
export const openRejoin = () => keys('j')
export const endMatch = () => keys('e')
export const newPlayers = () => keys('l')
export const openAgreement = () => keys('a')

export const act = inTurn({ check: 'c', bet: 'b', call: 'c', fold: 'f' })
export const reveal = cards
