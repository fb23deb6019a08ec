import { type Column, EVERY_COLUMN, JAPANESE_COLUMNS } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import type { Slip } from '#core/games/holdem-bonus/play/slips.ts'
import { type Phrase, section } from '../general/phrase.ts'

export const payoutSheet = {
  ...section(
    'column',
    Object.fromEntries(
      EVERY_COLUMN.map((column): [string, Phrase] => [column, [column, JAPANESE_COLUMNS[column]]]),
    ) as Record<Column, Phrase>,
  ),
  ...section('slip', {
    'ante-paid': ['Ante paid below the qualifier', '条件に満たない役でアンティを配当'],
    'ante-not-paid': ['Ante not paid on a qualifying hand', '条件を満たす役でアンティが未配当'],
    'ante-taken': ['Ante taken from a winning hand', '勝った手のアンティを回収'],
    'tie-taken': ['a tie taken', '引き分けを回収'],
    'tie-paid': ['a tie paid', '引き分けに配当'],
    'win-taken': ['a winning hand taken', '勝ちベットを誤って回収'],
    'win-pushed': ['a winning hand pushed', '勝った手をプッシュ'],
    'loss-paid': ['a losing hand paid', '負けた手に配当'],
    'loss-pushed': ['a losing hand pushed', '負けた手をプッシュ'],
    'suited-as-offsuit': ['suited paid as offsuit', 'スーテッドをオフスートとして配当'],
    'offsuit-as-suited': ['offsuit paid as suited', 'オフスートをスーテッドとして配当'],
    'bonus-missed-on-loss': [
      'Bonus missed on a losing or folded hand',
      '負け・フォールドの手でボーナスを見落とし',
    ],
    'bonus-missed': ['Bonus missed', 'ボーナスの見落とし'],
    'bonus-not-taken': ['a losing Bonus not taken', '外れたボーナスの回収漏れ'],
    'losing-bonus-paid': ['a losing Bonus paid', '外れたボーナスに配当'],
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
    tab: ['Tabs checked: {list}.', '照合したシート：{list}。'],
    'other-tab': [
      'Not checked, as no payout sheet was found there: {list}.',
      '配当の表が見つからないため、照合しなかったシート：{list}。',
    ],
    'hidden-tab': [
      'Hidden, and so not checked: {list}. Unhide a tab to have it checked.',
      '非表示のため照合しなかったシート：{list}。照合するには再表示してください。',
    ],
  }),
}
