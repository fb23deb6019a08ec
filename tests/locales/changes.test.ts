import { expect, test } from 'vitest'
import { showCard } from '#core/cards/card.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { wordingOf } from '#locales/games/games.ts'
import { translator } from '#locales/phrases/translator.ts'
import { changesBetween } from '#locales/wording/particulars.ts'
import { ante, bonus, cards, deal, decide, FLUSH_ROUND, irregularity, muck } from '../support/holdem.ts'
import { act, card, join } from '../support/indian.ts'

function particulars(game, facts, language = 'en') {
  const steps = facts.map((fact) => (fact === 'undo' ? fact : [fact]))
  const felt = feltOf({ game, rules: gameOf(game).parseRules({}), steps })
  return wordingOf(game).particulars(translator(language), felt)
}

function changes(game, played, correction) {
  const show = ({ card: which, text = '–' }) => (which ? showCard(which) : text)
  return changesBetween(particulars(game, played), particulars(game, [...played, ...correction])).map(
    ({ label, before, after }) => `${label} ${show(before)} → ${show(after)}`,
  )
}

const POT = [join(1), join(2), deal, act(1, 'bet'), act(2, 'call'), card(1, 'As'), card(2, 'Ks')]

test.each([
  [cards('board', '9d', 3), ['Board: card 4 9♠ → 9♦']],
  [['undo', ...cards(2, 'As', 1)], ['Seat 2: card 2 6♦ → A♠']],
  [
    [ante(1, 30), bonus(2, 5)],
    ['Seat 1: Ante 25 → 30', 'Seat 2: Bonus – → 5'],
  ],
  [[decide(2, 'turn', 'bet')], ['Seat 2: Turn Check → Bet']],
  [[muck(2)], ['Seat 2 Stands → Muck']],
  [[irregularity('shared-ante', { seats: [1, 2] })], ['Seat 1 Stands → Void', 'Seat 2 Stands → Void']],
  [[irregularity('bad-cards')], ['The round Stands → Void']],
  [[...cards('dealer', 'As'), ...cards('dealer', 'Ks')], []],
])("a correction of Hold'em Bonus shows what it changes: %#", (correction, shown) => {
  expect(changes('holdem-bonus', FLUSH_ROUND, correction)).toEqual(shown)
})

test('so does one of Indian Poker', () => {
  expect(changes('indian-poker', POT, [card(1, '2c'), { type: 'change', seat: 2, action: 'fold' }])).toEqual([
    'Seat 1: card A♠ → 2♣',
    'Seat 2 Call → Fold',
  ])
})

test.each(['en', 'ja'])('no label is used twice in %s, which would hide a change', (language) => {
  for (const all of [
    particulars('holdem-bonus', FLUSH_ROUND, language),
    particulars('indian-poker', POT, language),
  ])
    expect(new Set(all.map(({ label }) => label)).size).toBe(all.length)
})
