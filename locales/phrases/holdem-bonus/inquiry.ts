import { section } from '../general/phrase.ts'

export const inquiry = {
  ...section('inquiry', {
    topic: ['What is it about?', '何についての裁定ですか？'],
    kind: ['What went wrong?', '何が起きましたか？'],
    seat: ['Which seat?', 'どの席ですか？'],
    seats: ['Which seats?', 'どの席ですか？（複数可）'],
    street: ['Which bet?', 'どのベットですか？'],
    'street.early-board': ['Which was dealt too early?', '早く開いてしまったのはどれですか？'],
    'street.burn-missed': ['Which was dealt with no burn?', 'バーンせずに開いたのはどれですか？'],
    stage: ['How far had the hand got?', 'どこまで進んでいましたか？'],
    card: ['Which card?', 'どのカードですか？'],
    'card.burn-missed': ['Which card was turned first?', '最初に開いたカードはどれですか？'],
    amount: ['How much was put down?', 'いくら置かれましたか？'],
    'so-far': ['{who}: what had it done by then?', '{who}：その時点でのアクションは？'],
    nothing: ['The ruling', '裁定'],
  }),
  ...section('topic', {
    bet: ['A bet', 'ベット'],
    card: ['A card', 'カード'],
    player: ['A player', 'プレイヤー'],
    other: ['Something else', 'その他'],
    'about.bet': ['Shared, changed, or of the wrong size', 'アンティの重複、締切後の変更、額の間違い'],
    'about.card': [
      'Marked, exposed, dealt early, or not burnt',
      'マークドカード、露出、早すぎるボード、バーン忘れ',
    ],
    'about.player': ['Showed their cards, left, or is to be voided', '手札の公開、離席、席の無効'],
    'about.other': ['Play cannot go on by the rules', 'ルールどおりに続行できない事態'],
  }),
  ...section('stage', {
    flop: ['Before the flop', 'フロップの前'],
    turn: ['The flop was out', 'フロップの後'],
    river: ['The turn was out', 'ターンの後'],
    showdown: ['The river was out', 'リバーの後'],
    'about.flop': ['No board yet: Flop bets or folds', 'ボードなし：フロップベットかフォールド'],
    'about.turn': ['Three cards: Turn bets', 'ボード3枚：ターンベット'],
    'about.river': ['Four cards: River bets', 'ボード4枚：リバーベット'],
    'about.showdown': ['Five cards: the showdown', 'ボード5枚：ショーダウン'],
  }),
  ...section('soFar', {
    yetToAct: ['Yet to act', 'アクション前'],
    bet: ['Bet the {street}', '{street}をベット'],
    check: ['Checked the {street}', '{street}をチェック'],
    withTurn: ['with a Turn bet', 'ターンベットあり'],
    withoutTurn: ['with no Turn bet', 'ターンベットなし'],
  }),
}
