import { expect, test } from 'vitest'
import { attempt } from '#core/base/refusal.ts'
import { identityOf, parseRound } from '#core/games/round-file.ts'

const holdem = (flop, turn, river, game = 'holdem-bonus') => ({
  game,
  seats: [{ seat: 1, ante: 10, flop, turn, river, mucked: true }],
})

const indian = (...actions) => ({
  game: 'indian-poker',
  button: 3,
  seats: ['Qh', 'Ks', '2d'].map((card, index) => ({ seat: index + 1, stack: 10, card })),
  actions,
})

const identity = (round) => identityOf(parseRound(round))

test.each([
  ['Bet', ' bet ', 'CHECK'],
  ['ベット', 'ﾍﾞｯﾄ', 'チェック'],
  ['Ｂｅｔ', 'bet\u00a0', '\u200bcheck', 'Holdem-Bonus '],
])('a Hold’em Bonus seat may say %j, %j and %j', (...words) => {
  expect(identity(holdem(...words))).toBe(identity(holdem('bet', 'bet', 'check')))
})

test.each([
  ['1 Check', ' 2  BET ', '3 Fold', '1 call'],
  ['1 チェック', '２　ベット', '3フォールド', '1 コール'],
])('Indian Poker may say %j, %j, %j and %j', (...actions) => {
  expect(identity(indian(...actions))).toBe(identity(indian('1 check', '2 bet', '3 fold', '1 call')))
})

test('another word is refused as it was written', () => {
  expect(attempt(() => parseRound(holdem('Raise')))).toMatchObject({
    refusal: { code: 'bad-action.illegal', values: { value: 'Raise' } },
  })
  expect(attempt(() => parseRound(indian('1 Raise')))).toMatchObject({
    refusal: { code: 'bad-action.unreadable' },
  })
})
