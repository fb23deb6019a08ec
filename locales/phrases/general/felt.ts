import { section } from './phrase.ts'

export const felt = section('felt', {
  player: ['Seat {seat}’s player', '{seat}番席のプレイヤー'],
  lastRound: ['last round', '前回'],
  unkeyed: ['not keyed', '未入力'],
  changed: ['changed', '変更'],
  settled: ['settled', '精算済み'],
  tuck: ['Tuck if folded', '降りても手札を残す'],
  tucked: ['Tuck the cards', '手札を残す'],
  folded: ['Folded · {amount} taken', 'フォールド {amount} 回収済み'],
})
