import { section } from '../general/phrase.ts'

export const odds = section('odds', {
  houseEdge: ['House edge per Ante, under best play', 'ハウスエッジ（アンティあたり・最善手）'],
  bonusEdge: ['House edge on the Bonus', 'ボーナスのハウスエッジ'],
  favoursPlayer: [
    'This pay table favours the player: the house loses on the Bonus in the long run.',
    'この配当表はプレイヤー有利です。長期的にはボーナスでハウスが損をします。',
  ],
  folds: ['Hands to fold', 'フォールドすべき手札'],
  antes: ['{antes} Antes', '{antes} アンティ'],
  theoretical: ['Theoretical, under best play', '理論収支（最善手）'],
  review: ['Decisions against best play (main bets)', 'アクションと最善手（メインベット）'],
  noneKnown: [
    'No seat that played has known cards.',
    'プレイした席のうち、手札が分かっている席がありません。',
  ],
  best: ['best', '最善'],
  worse: [
    '{best} was best; cost {amount} ({antes} Antes)',
    '最善は{best}。損失 {amount}（{antes} アンティ）',
  ],
  chart: ['Starting hands', 'スターティングハンド'],
  chartNote: [
    'What the Flop bet is worth, in Antes. Suited hands are above the diagonal. A fold costs 1, so fold only the hands marked ✕.',
    'フロップベットの期待値（アンティ単位）。対角線の右上はスーテッドです。フォールドは −1 なので、✕ の手札だけフォールドします。',
  ],
})
