import type { IrregularityKind } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import { type Phrase, section } from '../general/phrase.ts'

export const rulings = {
  ...section('irregularity', {
    'shared-ante': ['One player on two Antes, or two on one', '1人で2つのアンティ、または2人で1つ'],
    'stake-changed': ['A stake changed after betting closed', 'ベット締切後にベット額が変わった'],
    'wrong-bet-size': [
      'A Flop, Turn or River bet of the wrong size',
      'フロップ・ターン・リバーのベット額が違う',
    ],
    'bad-cards': [
      'Marked or foreign card, empty shoe, or wrong number of cards',
      'マークドカード・別デッキのカード、カード切れ、枚数違い',
    ],
    'one-card-exposed': [
      'One card face up, from the shoe or before players touched theirs',
      '1枚が表になった（シューから、またはプレイヤーが触れる前）',
    ],
    'cards-exposed': [
      'Two or more face up, from the shoe or before players touched theirs',
      '2枚以上が表になった（シューから、またはプレイヤーが触れる前）',
    ],
    'drawn-unseen': ['A card drawn by mistake, not seen', '誤って引いたカード（見えていない）'],
    'drawn-seen': ['A card drawn by mistake, and seen', '誤って引いたカード（見えた）'],
    'early-board': ['The flop, turn or river dealt too early', '全員のアクション前にボードを開いた'],
    'dealer-card-exposed': [
      'A dealer’s card exposed after players touched theirs',
      'プレイヤーが触れた後にディーラーのカードが見えた',
    ],
    'player-revealed': [
      'A player showed their cards with decisions to come',
      'アクションが残っている間にプレイヤーが手札を見せた',
    ],
    'burn-missed': ['A burn missed, and nobody has acted since', 'バーン忘れ（その後のアクションなし）'],
    'burn-missed-acted': [
      'A burn missed, and someone has acted since',
      'バーン忘れ（その後にアクションあり）',
    ],
    'walked-away': ['A player walked away', 'プレイヤーが離席した'],
    'supervisor-void': ['A supervisor voids a seat', 'スーパーバイザーが席を無効にする'],
    other: ['Anything else that stops play', 'その他、ゲームを続けられない事態'],
  } satisfies Record<IrregularityKind, Phrase>),
  ...section('afterPayout', {
    title: ['Found after the payout', '精算後に判明した場合'],
    'bad-cards': ['A marked or foreign card', 'マークドカード・別デッキのカード'],
    'shared-ante': ['One player on two Antes', '1人で2つのアンティ'],
    'own-call': ['Another reason', 'その他の理由'],
    'ruling.bad-cards': ['The round is void.', 'ラウンドを無効にします。'],
    'ruling.shared-ante': ['Those seats are void.', 'それらの席を無効にします。'],
    'ruling.own-call': ['Void seats, or reinstate them.', '席を無効にする、または無効を解除します。'],
    apply: ['Apply', '適用する'],
    otherwise: [
      'Any other mistake is put right by paying or recovering the difference.',
      'これ以外の誤りは、差額の支払いまたは回収で精算します。',
    ],
    theirSeats: [
      'Which seats did that player have? Pick two or more.',
      'そのプレイヤーの席を2つ以上選んでください。',
    ],
    voidSeats: ['Which seats are void?', '無効にする席'],
  }),
  ...section('verdict', {
    'void-round': ['Void the round.', 'ラウンドを無効にします。'],
    'play-on': ['Play on.', 'ゲームを続行します。'],
  }),
  ...section('remedy', {
    'stake-changed': ['Put the stake back as it was.', 'ベット額を元の額に戻します。'],
    'wrong-bet-size': ['That is the right size.', '正しいベット額です。'],
    refund: ['Give {amount} back to seat {seat}.', '{seat}番席に {amount} を返還します。'],
    'top-up': ['Seat {seat} adds {amount}.', '{seat}番席に {amount} を追加してもらいます。'],
    'one-card-exposed': ['Discard {card}.', '{card} を捨て札にします。'],
    'drawn-seen': ['Discard {card}.', '{card} を捨て札にします。'],
    'drawn-unseen': ['It is the next card dealt.', 'そのカードを次に配るカードにします。'],
    'burn-missed': [
      '{card} becomes the burn. Deal one more card.',
      '{card} をバーンカードとし、もう1枚配ります。',
    ],
    'walked-away': [
      'Seat {seat} folds if its Flop bet is not made, and otherwise checks down.',
      '{seat}番席はフロップベット前ならフォールド、ベット後なら最後までチェックとします。',
    ],
    none: ['No seat is affected.', '該当する席はありません。'],
  }),
  ...section('ruling', {
    record: ['Record the ruling', '裁定を記録'],
    ruledOut: [
      'It cannot be {card}, by the cards keyed so far.',
      'これまでに入力したカードからみて、{card} ではありえません。',
    ],
    amount: ['Amount put down', '置かれた額'],
    putDown: ['{amount} put down', '置かれた額 {amount}'],
    keyFirst: [
      'The ruling goes by the decisions keyed so far. If some were made but not keyed, key them first.',
      '裁定は入力済みのアクションで決まります。未入力のアクションがあれば先に入力してください。',
    ],
    'after.one-card-exposed': ['That is the second card face up.', '表向きのカードはこれで2枚目です。'],
    'after.burn-missed': ['A player has acted since.', 'その後にアクションがありました。'],
    voidSeats: ['Void: {seats}.', '{seats}を無効にします。'],
    'rest.playing': ['The others play on.', 'ほかの席は続行します。'],
    'rest.folded': [
      'The others have folded, and their folds stand.',
      'ほかの席はフォールド済みで、そのフォールドは有効です。',
    ],
    'rest.none': [
      'That is every seat, so the round is over.',
      '全席が無効になるため、このラウンドは終了です。',
    ],
    refund: ['Seat {seat}: refund {amount}', '{seat}番席：返還 {amount}'],
  }),
}
