import { expect, test } from 'vitest'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { translator } from '#locales/phrases/translator.ts'
import { callAloud } from '#renderer/games/holdem-bonus/console/aloud.ts'
import { stopInHand } from '#renderer/games/holdem-bonus/keying/state/cursor.ts'
import { holdemTable } from './support/holdem.ts'

const SEAT_BY_SEAT = { ...DEFAULT_SETTINGS, settling: { order: 'seat-by-seat', from: 1 } }

async function callsAfter(table, steps, language = 'en') {
  const calls = []
  for (const keys of steps) {
    await table.press(keys)
    calls.push(callAloud(translator(language), table.round(), stopInHand(table.state(), table.round())))
  }
  return calls
}

test('step by step, each step has the call that a dealer makes', async () => {
  const steps = ['1 25␣5⏎', '⏎', 'b', 'kh4h4s', 'c 6s', 'c', '2d', 'ks9d', '6h6d', '␣']
  expect(await callsAfter(holdemTable([]), steps)).toEqual([
    'Place your bets, please.',
    'No more bets. Bet 50, or fold?',
    'Here is the flop.',
    'Bet 25, or check?',
    'Bet 25, or check?',
    'Here is the river.',
    'Showdown.',
    'Dealer has two pair, kings and fours. Your cards, please.',
    'Bonus pays 3 to 1: 15.',
    'Player has a full house, sixes full of fours. Player wins: 75.',
  ])
})

test('at the showdown, in Japanese', async () => {
  const table = holdemTable([], SEAT_BY_SEAT, 'at-showdown')
  expect(await callsAfter(table, ['1 25⏎ 2 10⏎ ⏎', 'kh', '4h4s6s2d ks9d', 'c ah3c', 'f'], 'ja')).toEqual([
    'ノー・モア・ベット。',
    'ショーダウン。',
    'ディーラーはKと4のツーペア。カードをオープンしてください。',
    'プレイヤーは4のワンペア。ディーラーの勝ちです。',
    'フォールドです。',
  ])
})
