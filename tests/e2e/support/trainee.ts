// A trainee's calls, at the table with pay first and in a drill.
import { HAND_NAMES } from '#core/cards/hand.ts'
import { keys } from './keys.ts'
import { amount, digits } from './table.ts'

/** Options are numbered from 1, and the tenth is 0. */
const choose = (option, options) => digits((options.indexOf(option) + 1) % 10)

export const togglePayFirst = () => keys('y')
export const nameHand = (name) => choose(name, HAND_NAMES)
export const callOutcome = (outcome) => choose(outcome, ['win', 'lose', 'tie'])
export const callAnte = (result) => choose(result, ['pays', 'pushes'])
export const payBonus = amount
export const payMain = amount
export const nextMistake = () => keys('␣')

/** The right calls for the seven seats: the dealer's hand, and then each seat at its own number. */
export const SEVEN_CALLS = [
  nameHand('pair'),
  [callOutcome('win'), callAnte('pays'), payBonus(100), payMain(125)],
  [callOutcome('win'), callAnte('pushes'), payMain(30)],
  payBonus(15),
  callOutcome('lose'),
  [callOutcome('lose'), payBonus(30)],
  callOutcome('tie'),
  [callOutcome('win'), callAnte('pushes'), payBonus(0), payMain(75)],
]

/** For seat 2, whose straight wins but whose Ante should push. */
export const ANTE_OVERPAID = [callOutcome('win'), callAnte('pays'), payMain(40)]
