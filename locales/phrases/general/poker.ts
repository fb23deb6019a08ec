import type { Rank, Suit } from '#core/cards/card.ts'
import type { HandName } from '#core/cards/hand.ts'
import type { Outcome } from '#core/round/booking.ts'
import { type Phrase, section } from './phrase.ts'

export const poker = {
  ...section('suit', {
    s: ['spades', 'スペード'],
    h: ['hearts', 'ハート'],
    d: ['diamonds', 'ダイヤ'],
    c: ['clubs', 'クラブ'],
  } satisfies Record<Suit, Phrase>),
  ...section('rank', {
    J: ['jack', 'J'],
    Q: ['queen', 'Q'],
    K: ['king', 'K'],
    A: ['ace', 'A'],
  } satisfies Partial<Record<Rank, Phrase>>),
  ...section('card', {
    name: ['{rank} of {suit}', '{suit}の{rank}'],
    several: ['{rank}s', '{rank}'],
    unknown: ['card not keyed', '未入力のカード'],
  }),
  ...section('hand', {
    'high-card': ['High card', 'ハイカード'],
    pair: ['Pair', 'ワンペア'],
    'two-pair': ['Two pair', 'ツーペア'],
    'three-of-a-kind': ['Three of a kind', 'スリーカード'],
    straight: ['Straight', 'ストレート'],
    flush: ['Flush', 'フラッシュ'],
    'full-house': ['Full house', 'フルハウス'],
    'four-of-a-kind': ['Four of a kind', 'フォーカード'],
    'straight-flush': ['Straight flush', 'ストレートフラッシュ'],
    'royal-flush': ['Royal flush', 'ロイヤルフラッシュ'],
  } satisfies Record<HandName, Phrase>),
  ...section('held', {
    'high-card': ['{high} high', '{high}ハイ'],
    pair: ['pair of {highs}', '{highs}のワンペア'],
    'two-pair': ['two pair, {highs} and {lows}', '{highs}と{lows}のツーペア'],
    'three-of-a-kind': ['three {highs}', '{highs}のスリーカード'],
    straight: ['{high}-high straight', '{high}ハイストレート'],
    flush: ['{high}-high flush', '{high}ハイフラッシュ'],
    'full-house': ['{highs} full of {lows}', '{highs}と{lows}のフルハウス'],
    'four-of-a-kind': ['four {highs}', '{highs}のフォーカード'],
    'straight-flush': ['{high}-high straight flush', '{high}ハイストレートフラッシュ'],
    'royal-flush': ['royal flush', 'ロイヤルフラッシュ'],
  } satisfies Record<HandName, Phrase>),
  ...section('outcome', {
    win: ['Win', '勝ち'],
    lose: ['Lose', '負け'],
    tie: ['Tie', '引き分け'],
    fold: ['Folded', 'フォールド'],
    muck: ['Mucked', 'マック'],
    out: ['Out', '失格'],
    void: ['Void', '無効'],
  } satisfies Record<Outcome, Phrase>),
  ...section('decision', {
    bet: ['Bet', 'ベット'],
    check: ['Check', 'チェック'],
    fold: ['Fold', 'フォールド'],
    call: ['Call', 'コール'],
    out: ['Out', '失格'],
  }),
  ...section('bet', { pot: ['In the pot', 'ポットへ'] }),
  ...section('action', {
    pay: ['Pay', '配当'],
    take: ['Take', '回収'],
    push: ['Push', 'プッシュ'],
    refund: ['Refund', '返還'],
  }),
  ...section('motion', {
    pay: ['pay {amount}', '配当 {amount}'],
    take: ['take {amount}', '回収 {amount}'],
    push: ['push', 'プッシュ'],
    refund: ['refund {amount}', '返還 {amount}'],
  }),
  ...section('holder', {
    board: ['the board', 'ボード'],
    dealer: ['the dealer’s hand', 'ディーラーの手札'],
    player: ['the player’s hand', 'プレイヤーの手札'],
    discards: ['the discards', '捨て札'],
    seat: ['seat {seat}’s hand', '{seat}番席の手札'],
  }),
}
