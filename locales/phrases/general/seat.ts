import { section } from './phrase.ts'

export const seat = section('seat', {
  menu: ['Player…', 'プレイヤー'],
  'buy-in': ['Buy in', 'バイイン'],
  return: ['Cash out', 'キャッシュアウト'],
  leave: ['Leave', '退席'],
  cashOutAndLeave: ['Cash out and leave', 'キャッシュアウトして退席'],
  'amount.buy-in': ['Chips given from the tray', 'トレイから渡すチップ'],
  'amount.return': ['Chips handed back to the tray', 'トレイに戻すチップ'],
  'record.buy-in': ['Record the buy-in', 'バイインを記録'],
  'record.return': ['Record the cash-out', 'キャッシュアウトを記録'],
  'recorded.buy-in': [
    'Seat {seat} bought in for {amount}. Pit → Shift can reverse it.',
    '{seat}番席のバイイン {amount} を記録しました。取り消しは「ピット → シフト」で行います。',
  ],
  'recorded.return': [
    'Seat {seat} cashed out {amount}. Pit → Shift can reverse it.',
    '{seat}番席のキャッシュアウト {amount} を記録しました。取り消しは「ピット → シフト」で行います。',
  ],
  paidOtherwise: ['I paid something else', '違う額を払った'],
  mispayNoted: ['Mispay noted', '誤配当あり'],
  whatWasPaid: ['Seat {seat}: what did you really do?', '{seat}番席：実際の処理は？'],
  sayWhatWasPaid: [
    'That is what is due. Pick the bet that went wrong, and change the amount.',
    'これは正しい額です。間違えたベットを選び、金額を変更してください。',
  ],
  signedWithRound: [
    'Play on. A supervisor signs for this when you confirm the round.',
    'そのまま精算を続けられます。ラウンドの確定時にスーパーバイザーが承認します。',
  ],
})
