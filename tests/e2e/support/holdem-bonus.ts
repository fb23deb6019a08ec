import { keys, play } from './keys.ts'
import { amount, cards, deal, digits, inTurn, pickSeat } from './table.ts'

/** `step-by-step`, or the order of settling for keying at the showdown. */
export async function chooseWay(page, way) {
  await play(page, keys('l'))
  await page.getByRole('dialog').waitFor()
  await play(page, keys(`${['step-by-step', 'seat-by-seat', 'bonuses-first'].indexOf(way) + 1}`))
  await page.getByRole('dialog').waitFor({ state: 'detached' })
}

export const bet = (seat, ante, bonus?) => [
  pickSeat(seat),
  bonus ? [digits(ante), keys('␣'), amount(bonus)] : amount(ante),
]
export const repeatBets = () => keys('r')
/** After the deal, for the seat in hand. */
export const changeAnte = (ante) => [keys('↓'), amount(ante)]

export const decide = inTurn({ bet: 'b', check: 'c', fold: 'f' })
export const allBet = () => keys('e')
/** Out of turn. */
export const fold = (seat) => [pickSeat(seat), decide('fold')]

export const board = cards
export const dealerShows = cards
export const circles = inTurn({ fold: 'f', flop: 'c', turn: 't', river: 'r', both: 'b' })
/** Each hand goes to the next seat that has one to show. */
export const show = (...hands) => hands.map(cards)
export const showOutOfTurn = (seat, hand) => [keys('␣'), pickSeat(seat), cards(hand)]
export const muck = (seats = 1) => keys('m'.repeat(seats))
/** Those of the seat in hand, to look at or to change. */
export const pickHoleCards = () => keys('h')
export const pickBoardCard = (number) => keys('8' + '⏎'.repeat(number - 1))

/** The chips of this payout are moved: on to the next. */
export const pay = () => keys('␣')

/** Seven seats: a flush, a straight, a fold with a live Bonus, a loss, a low pair, a tie and a kicker. */
export const SEVEN = {
  bets: [bet(1, 25, 5), bet(2, 10), bet(3, 10, 5), bet(4, 20), bet(5, 50, 10), bet(6, 15), bet(7, 25, 5)],
  streets: [
    deal(),
    decide('bet bet fold bet bet bet bet'),
    board('Kh 9h 8c'),
    decide('bet check check check bet bet'),
    board('7h'),
    decide('bet bet check check bet check'),
    board('2d'),
    dealerShows('Kc Jd'),
  ],
  hands: ['Ah Qh', 'Js Tc', '3s 3d', '5c 2c', '4s 4d', 'Kd Jc', 'Ks Qd'],
  nets: [
    [1, 22_500],
    [2, 3000],
    [3, 500],
    [4, -6000],
    [5, -12_000],
    [6, 0],
    [7, 7000],
  ],
}

/** The seven seats, from the first bet to the first payout. */
export const sevenSeats = () => [SEVEN.bets, SEVEN.streets, show(...SEVEN.hands)]

/** The same round keyed at the showdown, to the last seat's payout. */
export const sevenSeatsAtShowdown = () => [
  SEVEN.bets,
  deal(),
  board('Kh 9h 8c 7h 2d'),
  dealerShows('Kc Jd'),
  circles('both river fold flop flop both turn').map((key, index) => [key, show(SEVEN.hands[index])]),
]

/** Up to the first payout. Seat 1 bets 25 all the way with a flush and wins 125; seat 2 checks down 10 and loses 30. */
export const flushRound = () => [
  bet(1, 25),
  bet(2, 10),
  deal(),
  allBet(),
  board('Kh 8h 3h'),
  decide('bet check'),
  board('9s'),
  decide('bet check'),
  board('2d'),
  dealerShows('Ks Qd'),
  show('Jh 4h', '7c 6d'),
]
