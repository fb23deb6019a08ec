import { expect, test } from 'vitest'
import { isSameName, likenessOf, matchName, searchNames } from '#core/school/names.ts'

test.each([
  ['ben', 'Ben'],
  ['Ｂｅｎ', 'BEN'],
  ['佐藤\u3000花子', '佐藤 花子'],
  ['佐藤花子', '佐藤  花子'],
  ['ｻﾄｳ ﾊﾅｺ', 'サトウ・ハナコ'],
  ['か\u3099く', 'がく'],
  ['Jose\u0301', 'JOSÉ'],
  ['O’Neil', "o'neil"],
  ['Mary\u00a0Ann\u200b', 'Mary Ann'],
  ['Anne–Marie', 'Anne-Marie'],
  ['葛\u{e0100}城', '葛城'],
  ['Weiß', 'WEISS'],
])('%s is %s', (one, other) => {
  expect(isSameName(one, other)).toBe(true)
})

test.each([
  ['José', 'Jose'],
  ['ゆき', 'ユキ'],
  ['Jo Ann', 'Joann'],
  ['Ben K.', 'Ben K'],
])('%s may be someone other than %s, and only looks alike', (one, other) => {
  expect(isSameName(one, other)).toBe(false)
  expect(likenessOf(one)).toBe(likenessOf(other))
})

test.each([
  ['かく', 'がく'],
  ['ユキ', 'ユーキ'],
  ['Ben', 'Ben 2'],
])('%s is not like %s', (one, other) => {
  expect(likenessOf(one)).not.toBe(likenessOf(other))
})

test('an exact match comes before any other', () => {
  expect(['ben', 'Ben', 'BEN', 'Bea'].map((typed) => matchName(typed, ['Ben', 'ben']))).toEqual([
    'ben',
    'Ben',
    'Ben',
    undefined,
  ])
})

test('a search finds each person once, by any of their names, and the start of a name first', () => {
  const spellings = [
    ['Reuben', 'Reuben'],
    ['ben', 'Kenji'],
    ['Bén', 'Kenji'],
    ['Mika', 'Mika'],
  ]
  expect(searchNames('ＢＥ', spellings)).toEqual(['Kenji', 'Reuben'])
})
