import { fiveCards } from '#core/cards/hand.ts'
import { keyOf } from '#core/drills/answers.ts'
import { nextAsk } from '#core/games/drills.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { dueOn } from '#core/games/holdem-bonus/play/slips.ts'
import { cutChips } from '#core/money/cut.ts'

/** Answers a question as a trainee who never errs. */
export function rightAnswers(question) {
  const felt = feltOf(question)
  const settled = () => gameOf(question.game).book(felt)
  const seatOf = (number = 1) => settled().seats.find(({ seat }) => seat === number)
  const ANSWERS = {
    'dealer-hand': () => [settled().dealerHand.name],
    hand: () => [seatOf().hand],
    five: () => fiveCards(seatOf().showdown.player),
    outcome: (seat) => [seatOf(seat).outcome],
    ante: (seat) => [seatOf(seat).bets[0].result === 'win' ? 'yes' : 'no'],
    bonus: (seat) => [Math.max(0, dueOn(seatOf(seat), 'bonus'))],
    main: (seat) => [dueOn(seatOf(seat), 'main')],
    chips: () =>
      cutChips(question.amount, question.chips).stacks.flatMap(({ value, count }) =>
        Array(count).fill(value),
      ),
    verdict: () => [rulingOn(felt, question.report).verdict],
    voids: () => rulingOn(felt, question.report).voids,
    winners: () => settled().winners,
    share: (seat) => [seatOf(seat).received],
  }
  const answers = {}
  for (let ask; (ask = nextAsk(question, answers));)
    answers[keyOf(ask)] = ANSWERS[ask.name](ask.seat).map(String)
  return answers
}
