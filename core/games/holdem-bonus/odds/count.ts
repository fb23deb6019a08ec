/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and these are hot loops */
import { BoardClasses, type Suits } from './board-classes.ts'
import { type Counts, HOLDINGS, startingHandOf } from './starting-hands.ts'

const HAND_OF = HOLDINGS.map(([one, other]) => startingHandOf(one, other))

const indexOf = (one: number, other: number): number =>
  one > other ? (one * (one - 1)) / 2 + other : (other * (other - 1)) / 2 + one

/**
 * Counts the whole game. A Turn or River bet is right exactly when it wins more often than it loses,
 * so the game's value is a sum of independent parts, each added up over the boards that it sees.
 */
export function countStartingHands(): Record<string, Counts> {
  const classes = new BoardClasses()
  const sums = Array.from({ length: 5 }, () => new Float64Array(HOLDINGS.length))
  function addGains(column: number, gains: Float64Array, weight: number): void {
    const sum = sums[column]!
    for (let index = 0; index < gains.length; index++)
      if (gains[index]! > 0) sum[index]! += weight * gains[index]!
  }

  forEachBoard(5, (board, weight) => {
    const live = cardsOutside(board)
    for (const column of [0, 1, 2] as const) classes.add(sums[column]!, board, live, column, weight)
  })

  const turns = new Map<string, Float64Array>()
  forEachBoard(4, (board, weight) => {
    const gains = new Float64Array(HOLDINGS.length)
    for (const river of cardsOutside(board)) {
      const full = withCard(board, river)
      classes.add(gains, full, cardsOutside(full), 0, 1)
    }
    turns.set(board.join(), gains)
    addGains(4, gains, weight)
  })

  forEachBoard(3, (board, weight) => {
    const gains = new Float64Array(HOLDINGS.length)
    for (const card of cardsOutside(board)) {
      // The turn was counted with its suits in order, so the holdings are renamed likewise.
      const turn = withCard(board, card)
      const order = [0, 1, 2, 3].sort((one, other) => turn[other]! - turn[one]!)
      const counted = turns.get(order.map((suit) => turn[suit]).join())!
      const renamed = Array.from({ length: 52 }, (_, code) => (code & ~3) | order.indexOf(code & 3))
      for (let one = 1, index = 0; one < 52; one++) {
        for (let other = 0; other < one; other++)
          gains[index++]! += counted[indexOf(renamed[one]!, renamed[other]!)]!
      }
    }
    addGains(3, gains, weight)
  })

  const totalOf = (hand: string, column: Float64Array): number =>
    column.reduce((all, each, index) => all + (HAND_OF[index] === hand ? each : 0), 0)
  return Object.fromEntries(
    [...new Set(HAND_OF)].map((hand) => [hand, sums.map((column) => totalOf(hand, column)) as Counts]),
  )
}

/** One board for all those that differ only in which suit is which, with how many it stands for. */
function forEachBoard(size: number, visit: (board: Suits, weight: number) => void): void {
  const board = [0, 0, 0, 0]
  function deal(from: number, left: number): void {
    if (left === 0 && board.every((ranks, suit) => suit === 0 || ranks <= board[suit - 1]!)) {
      visit(
        board,
        board.reduce((weight, ranks, suit) => weight / (suit - board.indexOf(ranks) + 1), 24),
      )
    }
    for (let code = from; left > 0 && code < 52; code++) {
      board[code & 3]! ^= 1 << (code >> 2)
      deal(code + 1, left - 1)
      board[code & 3]! ^= 1 << (code >> 2)
    }
  }
  deal(0, size)
}

function withCard(board: Suits, code: number): Suits {
  return board.with(code & 3, board[code & 3]! | (1 << (code >> 2)))
}

function cardsOutside(board: Suits): number[] {
  const cards = []
  for (let code = 0; code < 52; code++) if (!((board[code & 3]! >> (code >> 2)) & 1)) cards.push(code)
  return cards
}
