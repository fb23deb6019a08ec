// The moves that every game has.
import { keys } from './keys.ts'

export const pickSeat = (seat) => keys(`${seat}`)
export const digits = (amount) => keys(`${amount}`)
export const enter = () => keys('⏎')
export const amount = (value) => [digits(value), enter()]
export const deal = () => keys('⏎')
export const cards = (text) => keys(text.toLowerCase())
export const nextRound = () => keys('⏎')
export const undo = () => keys('⌫')
export const escape = () => keys('⎋')
export const takeRemedy = () => keys('o')
export const switchGame = () => keys('g')

export const openKeyCard = () => keys('?')
export const openVoid = () => keys('v')
export const openRuling = () => keys('i')
export const nameSeat = (seat) => [pickSeat(seat), keys('n')]
export const openDealers = () => keys('w')
/** By their number in the list. */
export const chooseDealer = (number) => [openDealers(), digits(number)]

/** From the table to the last round's replay, and back again. */
export const toggleReplay = () => keys('p')
export const stepBack = (steps) => keys('←'.repeat(steps))

/** Makes a move that answers for one seat after another, such as `decide('bet bet fold')`. */
export const inTurn = (keyOf) => (words) => words.split(' ').map((word) => keyOf[word])
