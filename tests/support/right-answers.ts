import { fiveCards } from '#core/cards/hand.ts'
import { gameOf } from '#core/games.ts'
import { rulingOn } from '#core/holdem-bonus/ruling.ts'
import { dueOn } from '#core/holdem-bonus/slips.ts'
import { cutChips } from '#core/money/chips.ts'
import { sheetOf } from '#core/round/sheet-of.ts'
import { nextAsk } from '#core/training/asks.ts'
import { keyOf } from '#core/training/question.ts'

/** Answers a question as a trainee who never errs. */
export function rightAnswers(question) {
  const sheet = sheetOf(question)
  const settled = () => gameOf(question.game).book(sheet)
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
    verdict: () => [rulingOn(sheet, question.report).verdict],
    voids: () => rulingOn(sheet, question.report).voids,
    winners: () => settled().winners,
    share: (seat) => [seatOf(seat).received],
  }
  const answers = {}
  for (let ask; (ask = nextAsk(question, answers));)
    answers[keyOf(ask)] = ANSWERS[ask.name](ask.seat).map(String)
  return answers
}
