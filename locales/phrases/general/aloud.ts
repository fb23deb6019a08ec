import type { Rank } from '#core/cards/card.ts'
import type { HandName } from '#core/cards/hand.ts'
import { type Phrase, section } from './phrase.ts'

/** What a dealer says aloud. */
export const aloud = {
  ...section('aloud', {
    quoted: ['“{call}”', '「{call}」'],
    bets: ['Place your bets, please.', 'プレイス・ユア・ベット。'],
    antes: ['Antes, please.', 'アンティをお願いします。'],
    closed: ['No more bets.', 'ノー・モア・ベット。'],
    betOrFold: ['Bet {amount}, or fold?', '{amount} のベットか、フォールドをどうぞ。'],
    betOrCheck: ['Bet {amount}, or check?', '{amount} のベットか、チェックをどうぞ。'],
    callOrFold: ['{amount} to call, or fold?', '{amount} のコールか、フォールドをどうぞ。'],
    flop: ['Here is the flop.', 'フロップです。'],
    turn: ['Here is the turn.', 'ターンです。'],
    river: ['Here is the river.', 'リバーです。'],
    showdown: ['Showdown.', 'ショーダウン。'],
    dealerHas: ['Dealer has {hand}.', 'ディーラーは{hand}。'],
    playerHas: ['Player has {hand}.', 'プレイヤーは{hand}。'],
    yourCards: ['Your cards, please.', 'カードをオープンしてください。'],
    win: ['Player wins: {amount}.', 'プレイヤーの勝ち、{amount} の配当です。'],
    lose: ['Dealer wins.', 'ディーラーの勝ちです。'],
    tie: ['It is a push.', '引き分け、プッシュです。'],
    fold: ['Player folded.', 'フォールドです。'],
    muck: ['Player mucks.', 'マックです。'],
    void: ['Void. Your bets are returned.', '無効です。ベットを返還します。'],
    bonusPays: ['Bonus pays {odds} to 1: {amount}.', 'ボーナスは{odds}対1、{amount} の配当です。'],
    noBonus: ['No Bonus.', 'ボーナスは不成立です。'],
  }),
  ...section('aloud.hand', {
    'high-card': ['{high} high', '{high}ハイ'],
    pair: ['a pair of {highs}', '{highs}のワンペア'],
    'two-pair': ['two pair, {highs} and {lows}', '{highs}と{lows}のツーペア'],
    'three-of-a-kind': ['three {highs}', '{highs}のスリーカード'],
    straight: ['a straight, {high} high', '{high}ハイストレート'],
    flush: ['a flush, {high} high', '{high}ハイフラッシュ'],
    'full-house': ['a full house, {highs} full of {lows}', '{highs}と{lows}のフルハウス'],
    'four-of-a-kind': ['four {highs}', '{highs}のフォーカード'],
    'straight-flush': ['a straight flush, {high} high', '{high}ハイストレートフラッシュ'],
    'royal-flush': ['a royal flush', 'ロイヤルフラッシュ'],
  } satisfies Record<HandName, Phrase>),
  // One, and several.
  ...section('aloud.rank', {
    '2': ['two | twos', '2'],
    '3': ['three | threes', '3'],
    '4': ['four | fours', '4'],
    '5': ['five | fives', '5'],
    '6': ['six | sixes', '6'],
    '7': ['seven | sevens', '7'],
    '8': ['eight | eights', '8'],
    '9': ['nine | nines', '9'],
    T: ['ten | tens', '10'],
    J: ['jack | jacks', 'J'],
    Q: ['queen | queens', 'Q'],
    K: ['king | kings', 'K'],
    A: ['ace | aces', 'A'],
  } satisfies Record<Rank, Phrase>),
}
