import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { settle } from '#core/games/holdem-bonus/play/settle.ts'
import { parseRound } from '#core/games/round-file.ts'
import { wordShowdown } from '#locales/games/holdem-bonus/result.ts'
import { CATALOGUE } from '#locales/phrases/catalogue.ts'
import { translator } from '#locales/phrases/translator.ts'
import { ROOT } from '../support/cli.ts'

/** Everyday words, which are the table's own only where they are a whole phrase. */
const LABELS = {
  ...{ Ante: 'アンティ', Flop: 'フロップ', Turn: 'ターン', River: 'リバー', Bonus: 'ボーナス' },
  ...{ Bet: 'ベット', Check: 'チェック', Call: 'コール', Fold: 'フォールド' },
  ...{ Pay: '配当', Take: '回収', Push: 'プッシュ', Refund: '返還' },
  ...{ Win: '勝ち', Lose: '負け', Tie: '引き分け', Void: '無効', Hand: '役' },
  ...{ 'High card': 'ハイカード', Pair: 'ワンペア', 'Two pair': 'ツーペア' },
  ...{ 'Three of a kind': 'スリーカード', 'Four of a kind': 'フォーカード' },
  ...{ Straight: 'ストレート', Flush: 'フラッシュ', 'Full house': 'フルハウス' },
  ...{ 'Straight flush': 'ストレートフラッシュ', 'Royal flush': 'ロイヤルフラッシュ' },
  ...{ 'Buy-in': 'バイイン', Fill: 'フィル', Credit: 'クレジット', Return: 'キャッシュアウト' },
  ...{ Round: 'ラウンド', Stakes: 'ベット額', 'Count and close': 'カウントしてクローズ' },
  ...{ 'Seat the players': '参加する席を選択', 'a winning hand taken': '勝ちベットを誤って回収' },
}

/** These mean one thing wherever they stand. */
const TERMS = {
  ...{ kicker: 'キッカー', suit: 'スート', suited: 'スーテッド', offsuit: 'オフスート' },
  ...{ pot: 'ポット', showdown: 'ショーダウン', minimum: 'ミニマム', maximum: 'マキシマム' },
  ...{ muck: 'マック', misdeal: 'ミスディール', 'pay first': '配当練習モード' },
  ...{ seed: '問題セット番号', 'chain head': '改ざん検知コード', settlement: '精算' },
}

const REPLACED =
  /賭け金|掛け金|元金|同一スート|スート違い|返却|自分で配当|シード|チェーンヘッド|締め|清算|決済/g

const phrases = Object.entries(CATALOGUE).map(([key, [english, japanese]]) => ({ key, english, japanese }))
const unlike = (found, word) => found.filter(({ japanese }) => !japanese.includes(word))

test.each(Object.entries(LABELS))('“%s” is %s', (label, word) => {
  const found = phrases.filter(
    ({ key, english }) => key !== 'phase.pay' && english.toLowerCase() === label.toLowerCase(),
  )
  expect(found).not.toEqual([])
  expect(unlike(found, word)).toEqual([])
})

test.each(Object.entries(TERMS))('“%s” is %s in every sentence', (term, word) => {
  const found = phrases.filter(({ english }) => new RegExp(`(?<![{-])\\b${term}\\b`, 'i').test(english))
  expect(found).not.toEqual([])
  expect(unlike(found, word)).toEqual([])
})

test('the phase in which losing bets are taken too is 精算, and not 配当', () => {
  expect(translator('ja')('phase.pay')).toBe('精算')
})

test('no phrase has a word that was replaced', () => {
  expect(phrases.filter(({ japanese }) => japanese.match(REPLACED))).toEqual([])
})

test.each([
  'README.ja.md',
  ...['dealing', 'camera', 'training', 'supervising', 'rules', 'school'].map((page) => `docs/${page}.ja.md`),
])('%s has no word that was replaced', (file) => {
  expect(fs.readFileSync(path.join(ROOT, file), 'utf8').match(REPLACED)).toBeNull()
})

test('a result is said as a dealer says it', () => {
  const seats = [{ seat: 1, ante: 10, cards: 'Ks Ad', flop: 'bet', turn: 'check', river: 'check' }]
  const { felt } = parseRound({ game: 'holdem-bonus', board: 'Kh 4h 4c 7s 2d', dealer: 'Kc Jd', seats })
  expect(wordShowdown(translator('ja'), settle(felt).seats[0].showdown)).toBe(
    '両者Kと4のツーペア。Aキッカーでプレイヤーの勝ち。',
  )
})
