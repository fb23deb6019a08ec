import type { Bet } from '#core/games/holdem-bonus/play/bets.ts'
import type { BonusLine } from '#core/games/holdem-bonus/play/rules.ts'
import { type Phrase, section } from '../general/phrase.ts'

export const payouts = {
  ...section('bet', {
    ante: ['Ante', 'アンティ'],
    flop: ['Flop', 'フロップ'],
    turn: ['Turn', 'ターン'],
    river: ['River', 'リバー'],
    bonus: ['Bonus', 'ボーナス'],
  } satisfies Record<Bet, Phrase>),
  ...section('part', {
    bonus: ['Bonus', 'ボーナス'],
    main: ['Main bets', 'メイン'],
  }),
  ...section('line', {
    acesVersusAces: ['A-A against the dealer’s A-A', 'A-A（ディーラーもA-A）'],
    aces: ['A-A', 'A-A'],
    aceKingSuited: ['A-K suited', 'A-K スーテッド'],
    aceQueenJackSuited: ['A-Q or A-J suited', 'A-Q・A-J スーテッド'],
    aceKingOffsuit: ['A-K offsuit', 'A-K オフスート'],
    highPair: ['K-K, Q-Q or J-J', 'K-K・Q-Q・J-J'],
    aceQueenJackOffsuit: ['A-Q or A-J offsuit', 'A-Q・A-J オフスート'],
    lowPair: ['A pair, 2-2 to 10-10', '2-2〜10-10のペア'],
  } satisfies Record<BonusLine, Phrase>),
  ...section('qualifier', {
    flush: ['a flush or better', 'フラッシュ以上'],
    straight: ['a straight or better', 'ストレート以上'],
  }),
  ...section('why', {
    'win.hand': ['{player} beats the dealer’s {dealer}', 'ディーラーは{dealer}。{player}でプレイヤーの勝ち'],
    'lose.hand': [
      '{player} loses to the dealer’s {dealer}',
      'プレイヤーは{player}。{dealer}でディーラーの勝ち',
    ],
    'win.kicker': [
      '{player} each: the {high} kicker beats the dealer’s {low}',
      '両者{player}。{high}キッカーでプレイヤーの勝ち',
    ],
    'lose.kicker': [
      '{player} each: the {low} kicker loses to the dealer’s {high}',
      '両者{player}。{high}キッカーでディーラーの勝ち',
    ],
    'win.flush-card': [
      '{player} each: the {high} beats the dealer’s {low}',
      '両者{player}。{place}枚目が{high}対{low}でプレイヤーの勝ち',
    ],
    'lose.flush-card': [
      '{player} each: the {low} loses to the dealer’s {high}',
      '両者{player}。{place}枚目が{high}対{low}でディーラーの勝ち',
    ],
    tie: [
      '{player} each, and all five cards match in rank, so it is a tie.',
      '両者{player}。5枚とも同じランクで引き分け。',
    ],
    board: ['The board plays for both ({player}), so it is a tie.', '両者ボードの{player}で引き分け。'],
    plain: ['{comparison}.', '{comparison}。'],
    qualified: [
      '{comparison}; the Ante pays on {qualifier}.',
      '{comparison}。{qualifier}なのでアンティも配当。',
    ],
    'below-qualifier': [
      '{comparison}; the Ante pushes, as it needs {qualifier}.',
      '{comparison}。{qualifier}ではないのでアンティはプッシュ。',
    ],
    fold: ['The seat folded, so its Ante is lost.', 'フォールドしたのでアンティは回収。'],
    muck: ['The seat mucked, so every stake is lost.', 'マックしたのでベットはすべて回収。'],
    void: ['Void: every stake goes back.', '無効のためベット額はすべて返還。'],
    'bonus-line': ['{line} pays {odds} to 1.', '{line}は{odds}対1の配当。'],
    'no-bonus-line': ['{cards} is not on the Bonus pay table.', '{cards}はボーナスの配当表にありません。'],
    'bonus-fold': [
      'At this table a fold loses the Bonus.',
      'このテーブルではフォールドするとボーナスも回収。',
    ],
  }),
}
