import type { Slip } from '#core/games/holdem-bonus/play/slips.ts'
import { type Phrase, section } from './phrase.ts'

export const verify = {
  ...section('verify', {
    hand: ['One hand', '1ハンド'],
    sheet: ['A sheet', '配当シート'],
    ledger: ['The ledger', '台帳'],
    row: ['Row', '行'],
    round: ['Round', 'ラウンド'],
    cards: ['Cards', '手札'],
    player: ['Player', 'プレイヤー'],
    paid: ['Paid', '実際の収支'],
    paidOptional: ['Paid (optional)', '実際の収支（任意）'],
    due: ['Due', '正しい収支'],
    difference: ['Difference', '差額'],
    finding: ['Finding', '所見'],
    right: ['Right.', '正しい配当です。'],
    over: ['Overpaid by {amount}.', '{amount} の過払いです。'],
    under: ['Underpaid by {amount}.', '{amount} の不足です。'],
    likely: ['Likely slip: {slips}.', '考えられるミス：{slips}。'],
    or: ['; or ', '、または'],
    line: [
      'Row {row} (round {round}, seat {seat}): paid {paid}, due {due}. {finding}',
      '{row}行目（ラウンド {round}・{seat}番席）：実際 {paid}、正しくは {due}。{finding}',
    ],
    summary: [
      'Rows checked: {checked}. Wrong: {wrong}. Could not be settled: {unreadable}.',
      '照合 {checked}行、誤り {wrong}行、判定不能 {unreadable}行。',
    ],
    handExplained: [
      'Type, paste or tap the cards. A seat’s cards may be "muck" or "void". Paid is the seat’s net: below zero for a loss. Nothing here is written to the books.',
      'カードは入力・貼り付け・タップで。手札には「マック」「無効」も使えます。収支は席の差引額（負けはマイナス）。台帳には何も記録されません。',
    ],
    addSeat: ['Add a seat', '席を追加'],
    clear: ['Start again', 'やり直す'],
    rules: ['Rules ({summary})', 'ルール（{summary}）'],
    whatIf: ['What if', '条件を変えて検証'],
    whatIfOf: ['What if: round {round}', 'ラウンド {round} をもとに検証'],
    drop: ['Drop a CSV, TSV or xlsx file here', 'CSV・TSV・xlsx ファイルをここにドロップ'],
    columns: [
      'One row a seat, with the columns round, seat, ante, bonus, flop, turn, river, cards, dealer, board and paid.',
      '1席につき1行。列はラウンド・席・アンティ・ボーナス・フロップ・ターン・リバー・手札・ディーラー・ボード・収支です。',
    ],
    choose: ['Choose a file', 'ファイルを選ぶ'],
    template: ['Save a blank template', '空のテンプレートを保存'],
    rulesChanged: [
      'The rules have changed since this sheet was checked.',
      'このシートの照合後にルールが変更されました。',
    ],
    checkAgain: ['Check again', 'もう一度照合'],
    saveReport: ['Save the report', 'レポートを保存'],
    shown: [
      'The first {count} rows are shown. The report has them all.',
      '先頭の{count}行を表示しています。全行はレポートにあります。',
    ],
  }),
  ...section('slip', {
    'ante-paid': ['Ante paid below the qualifier', '条件に満たない役でアンティを配当'],
    'ante-not-paid': ['Ante not paid on a qualifying hand', '条件を満たす役でアンティが未配当'],
    'ante-taken': ['Ante taken from a winning hand', '勝った手のアンティを回収'],
    'tie-taken': ['a tie taken', '引き分けを回収'],
    'tie-paid': ['a tie paid', '引き分けに配当'],
    'win-taken': ['a winning hand taken', '勝った手を回収'],
    'win-pushed': ['a winning hand pushed', '勝った手をプッシュ'],
    'loss-paid': ['a losing hand paid', '負けた手に配当'],
    'loss-pushed': ['a losing hand pushed', '負けた手をプッシュ'],
    'suited-as-offsuit': ['suited paid as offsuit', '同一スートをスート違いとして配当'],
    'offsuit-as-suited': ['offsuit paid as suited', 'スート違いを同一スートとして配当'],
    'bonus-missed-on-loss': ['Bonus missed on a losing hand', '負けた手のボーナスを見落とし'],
    'bonus-missed': ['Bonus missed', 'ボーナスの見落とし'],
    'bonus-not-taken': ['a losing Bonus not taken', '外れたボーナスの回収漏れ'],
    'wrong-line': ['Bonus paid at the wrong odds', 'ボーナスの倍率違い'],
  } satisfies Record<Slip, Phrase>),
  ...section('remark', {
    totals: ['Passed over as totals: row {list}.', '合計行として読み飛ばしました：{list}行目。'],
    text: [
      'Passed over, as holding no seat: row {list}.',
      '席のデータがないため読み飛ばしました：{list}行目。',
    ],
    header: [
      'Read as the header of the rows below it: row {list}.',
      '以降の行の見出しとして読みました：{list}行目。',
    ],
    'no-label': [
      'No round label, so read as part of the round above: row {list}.',
      'ラウンド名がないため、上のラウンドの続きとして読みました：{list}行目。',
    ],
    'no-column': [
      'These columns were not found, and are read as empty: {list}.',
      '次の列が見つからないため、空欄として読みました：{list}。',
    ],
    tab: ['Only this tab was checked: {list}.', '照合したのは次のシートだけです：{list}。'],
    'other-tab': [
      'Save each of these tabs by itself to check it: {list}.',
      '次のシートは個別に保存して照合してください：{list}。',
    ],
  }),
}
