// A trainee's calls, at the table with pay first and in a drill.
import { HAND_NAMES } from '#core/cards/hand.ts'
import { keys } from './keys.ts'
import { amount, digits } from './table.ts'

/** Options are numbered from 1, and the tenth is 0. */
const choose = (option, options) => digits((options.indexOf(option) + 1) % 10)

export const togglePayFirst = () => keys('y')
export const nameHand = (name) => choose(name, HAND_NAMES)
export const callOutcome = (outcome) => choose(outcome, ['win', 'lose', 'tie'])
/** In a drill. */
export const payBonus = amount

export const pay = (winnings) => [digits(1), amount(winnings)]
export const take = () => digits(2)
export const push = () => digits(3)
export const seeWrongCall = () => keys('o')

/** The right calls for the seven seats with Bonuses first: the four Bonuses, and then the six hands. */
export const SEVEN_CALLS = [
  pay(100),
  pay(15),
  pay(30),
  take(),
  [nameHand('flush'), pay(125)],
  [nameHand('straight'), pay(30)],
  [nameHand('pair'), take()],
  [nameHand('pair'), take()],
  [nameHand('pair'), push()],
  [nameHand('pair'), pay(75)],
]

/** As far as seat 2, whose straight wins but whose Ante should push. */
export const ANTE_OVERPAID = [SEVEN_CALLS.slice(0, 5), nameHand('straight'), pay(40)]
/** From seat 4 on. */
export const LAST_CALLS = SEVEN_CALLS.slice(6)
