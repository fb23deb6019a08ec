import { expect, test } from 'vitest'
import { settle } from '#core/games/holdem-bonus/play/settle.ts'
import { parseRound } from '#core/games/round-file.ts'
import { wordWhy } from '#locales/games/holdem-bonus/result.ts'
import { CATALOGUE } from '#locales/phrases/catalogue.ts'
import { translator } from '#locales/phrases/translator.ts'

const [en, ja] = [translator('en'), translator('ja')]
const blanks = (text) => [...new Set(text.match(/\{\w+\}/g))].sort()

test('every phrase comes out whole in both languages', () => {
  for (const [key, phrase] of Object.entries(CATALOGUE)) {
    for (const [index, t] of [en, ja].entries()) {
      const values = Object.fromEntries(blanks(phrase[index]).map((blank) => [blank.slice(1, -1), blank]))
      expect(t(key, values), key).toBe(phrase[index].replace("{''}", ''))
    }
  }
})

/** A dealer names only the kicker that wins. */
const UNSAID = { 'why.win.kicker': '{low}', 'why.lose.kicker': '{low}' }

test('Japanese leaves out no value that English gives', () => {
  for (const [key, [english, japanese]] of Object.entries(CATALOGUE)) {
    expect(blanks(japanese), key).toEqual(
      expect.arrayContaining(blanks(english).filter((blank) => blank !== UNSAID[key])),
    )
  }
})

test.each([
  [
    'Ks Qd',
    'Pair of kings each: the queen kicker beats the dealer’s jack; the Ante pushes, as it needs a flush or better.',
    '両者Kのワンペア。Qキッカーでプレイヤーの勝ち。フラッシュ以上ではないのでアンティはプッシュ。',
  ],
  [
    'Ah Qh',
    'Ace-high flush beats the dealer’s pair of kings; the Ante pays on a flush or better.',
    'ディーラーはKのワンペア。Aハイフラッシュでプレイヤーの勝ち。フラッシュ以上なのでアンティも配当。',
  ],
  [
    '4s 4d',
    'Pair of 4s loses to the dealer’s pair of kings.',
    'プレイヤーは4のワンペア。Kのワンペアでディーラーの勝ち。',
  ],
  [
    'Kd Jc',
    'Pair of kings each, and all five cards match in rank, so it is a tie.',
    '両者Kのワンペア。5枚とも同じランクで引き分け。',
  ],
])('why %s ends as it does against K-J', (cards, english, japanese) => {
  const seats = [{ seat: 1, ante: 10, cards, flop: 'bet', turn: 'check', river: 'check' }]
  const { felt } = parseRound({ game: 'holdem-bonus', board: 'Kh 9h 8c 7h 2d', dealer: 'Kc Jd', seats })
  expect([en, ja].map((t) => wordWhy(t, settle(felt).seats[0], 'main', felt.rules))).toEqual([
    english,
    japanese,
  ])
})
