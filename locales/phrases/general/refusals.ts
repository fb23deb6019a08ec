import type { RefusalCode } from '#core/base/refusal.ts'
import { type Phrase, section } from './phrase.ts'

export const refusals = {
  ...section('file-cause', { EBUSY: ['another program has it open', 'ほかのプログラムが使用中です'] }),
  ...section('path', { 'passing-file': ['(working copy)', '（作業用のコピー）'] }),
  ...section('at', {
    tab: ['tab "{value}"', 'シート「{value}」'],
    round: ['round {value}', 'ラウンド {value}'],
    line: ['line {value}', '{value}行目'],
    row: ['row {value}', '{value}行目'],
    column: ['column {value}', '「{value}」列'],
    seat: ['seat {value}', '{value}番席'],
  }),
  ...section('refusal', {
    'bad-card.character': [
      '{value} has {character}, which is no rank or suit.',
      '{value} の {character} はランクでもスートでもありません。',
    ],
    'bad-card.unfinished': [
      'In {value}, a card lacks its rank or its suit.',
      '{value} にランクかスートの欠けたカードがあります。',
    ],
    'bad-card.too-many': [
      '{value} is too many cards for {holder}, which takes {count}.',
      '{value} は多すぎます。{holder}は{count}枚です。',
    ],
    'bad-card.not-text': [
      'The cards of {holder} must be text like "As Td", not {value}.',
      '{holder}は "As Td" のような文字列にしてください（{value}）。',
    ],
    'duplicate-card': ['{card} is already in use: see {holder}.', '{card} はすでに{holder}にあります。'],
    'missing-cards.too-few': [
      '{value} is too few cards for {holder}, which takes {count}.',
      '{value} では足りません。{holder}は{count}枚です。',
    ],
    'missing-cards.needed': [
      'The result needs all {count} cards of {holder}.',
      '結果を出すには{holder}が{count}枚必要です。',
    ],
    'missing-cards.cards-or-muck': [
      'The result needs this seat’s cards, or a muck.',
      '結果を出すには、この席の手札かマックが必要です。',
    ],
    'bad-amount.not-a-number': ['{value} is not an amount.', '{value} は金額として読めません。'],
    'bad-amount.decimals': [
      '{value} has more than two decimals.',
      '{value} は小数点以下が2桁を超えています。',
    ],
    'bad-amount.range': [
      '{value} is out of range: a stake is above 0 and at most 100,000,000.',
      '{value} は範囲外です。金額は0より大きく100,000,000以下です。',
    ],
    'bad-amount.stack': [
      '{value} is out of range: a stack is from 0 to 1,000,000,000,000.',
      '{value} は範囲外です。スタックは0以上1,000,000,000,000以下です。',
    ],
    'bad-amount.ambiguous': [
      '{value} could be thousands or a decimal. Write it with no separator, or with two decimals.',
      '{value} は桁区切りか小数点か判別できません。区切りなし、または小数点以下2桁で書いてください。',
    ],
    'bad-amount.stray': [
      '{value} is not an amount, so none of it counts. Undo clears it.',
      '{value} は金額として読めないため、入力していません。「元に戻す」で消せます。',
    ],
    'bad-amount.thousands': [
      '{value} could be thousands or a decimal, so none of it counts. Undo clears it; K is the key for thousands.',
      '{value} は桁区切りか小数か分からないため、入力していません。「元に戻す」で消せます。千の位は K キーです。',
    ],
    'bad-amount.yen': [
      '{value} has a fraction of a yen. Use whole yen.',
      '{value} には1円未満の端数があります。1円単位で入力してください。',
    ],
    'bad-amount.missing': ['The {bet} is missing.', '{bet}がありません。'],
    'bad-seat.number': [
      '{value} is not a seat. A seat is a plain number from 1 to 7.',
      '{value} は席番号ではありません（1〜7）。',
    ],
    'bad-seat.twice': ['This seat appears twice.', 'この席が2回出てきます。'],
    'bad-seat.none': ['There are no seats.', '席がありません。'],
    'bad-seat.empty': ['This seat is not in the round.', 'この席はラウンドに参加していません。'],
    'bad-action.illegal': [
      'For the {street} a seat can only Bet or {decision}, not "{value}".',
      '{street}では「{value}」はできません。ベットか{decision}です。',
    ],
    'bad-action.missing': ['The {street} decision is missing.', '{street}のアクションがありません。'],
    'bad-action.after-fold': [
      'A seat that folded makes no {street} decision.',
      'フォールドした席に{street}のアクションはありません。',
    ],
    'bad-action.too-early': ['Play has not reached that yet.', 'まだその段階ではありません。'],
    'bad-action.no-bets': ['No seat has an Ante yet.', 'アンティを置いた席がまだありません。'],
    'bad-action.bonus-alone': ['A Bonus needs an Ante first.', 'ボーナスの前にアンティが必要です。'],
    'bad-action.nothing-to-undo': [
      'There is nothing to undo in this round.',
      'このラウンドに取り消せる入力はありません。',
    ],
    'bad-action.unfinished': ['The round is not finished.', 'ラウンドがまだ終わっていません。'],
    'bad-action.round-void': [
      'The round is void. Undo the void to change it.',
      'このラウンドは無効です。変更するには無効を取り消してください。',
    ],
    'bad-action.already-dealt': ['The cards are already dealt.', 'カードはすでに配られています。'],
    'bad-action.seat-void': ['This seat is void.', 'この席は無効です。'],
    'bad-action.not-in-play': [
      '"{decision}" comes from a seat that is not in the round.',
      'ラウンドに参加していない席の「{decision}」です。',
    ],
    'bad-action.over': [
      '"{decision}" comes when this seat has nothing left to do.',
      'この席のアクションは終わっています（{decision}）。',
    ],
    'bad-action.out-of-turn': [
      '"{decision}" is out of turn: seat {turn} is to act.',
      '「{decision}」は順番違いです。{turn}番席の番です。',
    ],
    'bad-action.facing-bet': [
      'Facing a bet, a seat calls or folds, and cannot "{decision}".',
      'ベットの後はコールかフォールドのみで、「{decision}」はできません。',
    ],
    'bad-action.no-bet-yet': [
      'Before a bet, a seat checks or bets, and cannot "{decision}".',
      'ベットの前はチェックかベットのみで、「{decision}」はできません。',
    ],
    'bad-action.unanswered': ['This seat has yet to act.', 'この席のアクションがまだありません。'],
    'bad-action.unreadable': [
      '{value} is no action. Write a seat, then check, bet, call, fold or out.',
      '{value} はアクションとして読めません。席番号に続けて check・bet・call・fold・out と書いてください。',
    ],
    'bad-action.match-over': [
      'The match is over. Start a new one.',
      'マッチは終了しました。新しいマッチを始めてください。',
    ],
    'bad-action.mid-round': [
      'The game is switched between rounds. Finish or void this one first.',
      'ゲームはラウンドの合間に切り替えます。先に確定するか無効にしてください。',
    ],
    'bad-action.still-playing': [
      'Seat {seat} is in this round, and leaves once it is settled. A player who walks away folds, or after the Flop bet checks down.',
      '{seat}番席はこのラウンドに参加中です。精算後に退席できます。途中で席を立った場合はフォールド、フロップのベット後ならチェックとして進めます。',
    ],
    'short-stack': [
      'A stack of {value} cannot pay the ante and the bet, which come to {needed}.',
      'スタック {value} ではアンティとベットの合計 {needed} を払えません。',
    ],
    'missing-cards.card': [
      'The result needs this seat’s card.',
      '結果を出すには、この席のカードが必要です。',
    ],
    'bad-amount.whole': [
      '{value} is not a whole number of chips.',
      '{value} はチップの枚数（整数）ではありません。',
    ],
    'bad-seat.too-few': ['It takes at least two seats that can pay.', '参加できる席が2つ以上必要です。'],
    'bad-seat.no-leaver': [
      'That player has not left this match.',
      'そのプレイヤーはこのマッチを退席していません。',
    ],
    'bad-seat.button': [
      'The button must be on a seat from 1 to 7, not {value}.',
      'ボタンは1〜7の席に置いてください（{value}）。',
    ],
    'bad-rules.value': ['The rule {key} cannot be {value}.', 'ルール {key} に {value} は指定できません。'],
    'bad-rules.unknown-key': ['There is no rule named {key}.', '{key} というルールはありません。'],
    'bad-round.unreadable': ['This is not whole, valid JSON: {value}', 'JSONとして読めません：{value}'],
    'bad-round.value': ['{key} cannot be {value}.', '{key} に {value} は指定できません。'],
    'bad-round.unknown-key': [
      'The key {key} is not part of the format. Is it misspelt?',
      'キー {key} はこの形式にありません。綴りを確認してください。',
    ],
    'bad-round.key-twice': [
      'A key is given twice, so one of its values would be lost.',
      '同じキーが2回あるため、片方の値が失われます。',
    ],
    'bad-round.encoding': [
      'This is not UTF-8 or UTF-16 text. Save the file as UTF-8.',
      'UTF-8でもUTF-16でもありません。UTF-8で保存してください。',
    ],
    'bad-round.game': [
      '"game" is {value}, and must be one of: {games}.',
      '"game" が {value} です。次のいずれかにしてください：{games}',
    ],
    'bad-round.too-large': [
      'One record is longer than {limit} characters, so reading stopped here.',
      '1件が{limit}文字を超えたため、ここで読み込みを止めました。',
    ],
    'bad-round.too-deep': [
      'The JSON is nested more than {limit} levels deep.',
      'JSONの入れ子が{limit}段を超えています。',
    ],
    'bad-round.empty': ['{path} holds no rounds.', '{path} にラウンドがありません。'],
    'out-of-limit': [
      '{bet} {value} is outside the table’s limits, {low} to {high}.',
      '{bet} {value} はリミット（{low}〜{high}）の範囲外です。',
    ],
    'needs-approval.entry': ['This needs a supervisor.', 'スーパーバイザーの承認が必要です。'],
    'needs-approval.void': [
      'At this table, a void needs a supervisor.',
      'このテーブルでは、無効の処理にスーパーバイザーの承認が必要です。',
    ],
    'needs-approval.late-stake': [
      'Cards are known, so this change needs a supervisor. Seat {seat}, {bet}: {before} → {after}',
      'カード判明後の変更にはスーパーバイザーの承認が必要です。{seat}番席 {bet}：{before} → {after}',
    ],
    'needs-approval.payout': [
      'Seat {seat}’s payout of {amount} needs a supervisor.',
      '{seat}番席の配当 {amount} にはスーパーバイザーの承認が必要です。',
    ],
    'needs-approval.mispay': [
      'A supervisor signs for a mispay. Seat {seat}, {bet}: {paid}, where {due} was due. Mispays in this round: {count}.',
      '誤配当の記録にはスーパーバイザーの承認が必要です。{seat}番席 {bet}：正しくは {due} のところ {paid}（このラウンドで{count}件）。',
    ],
    'access.needed': ['This needs a supervisor.', 'スーパーバイザーの承認が必要です。'],
    'access.declined': [
      'No supervisor signed, so nothing was changed.',
      'スーパーバイザーの承認がないため、変更していません。',
    ],
    'access.wrong-pin': ['That is not the PIN. The try was logged.', 'PINが違います。記録に残しました。'],
    'access.wait': [
      'Too many wrong PINs. Try again in {seconds} seconds.',
      'PINの誤りが続いています。{seconds}秒後にもう一度お試しください。',
    ],
    'people.unknown': ['No one is named {name}.', '{name} という名前の人はいません。'],
    'people.taken': [
      'The name {name} already means {holder}. Choose another, or merge the two if they are one person.',
      '「{name}」はすでに {holder} の名前です。別の名前にするか、同じ人であれば統合してください。',
    ],
    'people.no-class': ['There is no class called {name}.', '「{name}」というクラスはありません。'],
    'people.class-taken': [
      'There is already a class called {name}.',
      '「{name}」というクラスはすでにあります。',
    ],
    'people.class-full': [
      'With the names that are on it now, the class list would have {count}. It takes {most}: put a finished class away.',
      '現在の名簿と合わせると{count}人になります。名簿は{most}人までです。修了したクラスをアーカイブしてください。',
    ],
    'access.unknown': ['No supervisor is named {name}.', '{name} というスーパーバイザーはいません。'],
    'books.no-round': ['There is no finished round {round}.', '確定済みのラウンド {round} はありません。'],
    'books.no-shift': [
      'There is no such shift, or it is already closed.',
      'そのシフトはないか、すでにクローズされています。',
    ],
    'books.round-in-progress': [
      'A round is in progress. Finish or void it first.',
      'ラウンドが進行中です。先にラウンドを確定するか、無効にしてください。',
    ],
    'books.changed': [
      'Someone else changed this meanwhile. Open it again to see it as it is now.',
      'ほかの人が先に変更しました。開き直して最新の内容を確認してください。',
    ],
    'books.no-change': ['That is what the ledger says already.', '台帳の内容と同じです。'],
    'books.no-bet': ['The seat made no such bet.', 'この席にそのベットはありません。'],
    'books.not-reversible': [
      'Only a movement of this shift can be reversed, and only once.',
      '取り消せるのは、このシフトのチップ移動を一度だけです。',
    ],
    'books.took-too-much': [
      'That is more than the seat had staked.',
      'この席のベット額の合計を超えています。',
    ],
    'books.mispay-open': [
      'This bet has another mispay open. Make that one good, or withdraw it, first.',
      'このベットには未精算の誤配当があります。先に精算するか取り下げてください。',
    ],
    'books.mixed-units': [
      'The shift’s totals would mix two units. Close the shift first.',
      'シフトの合計に2つの単位が混ざります。先にシフトをクローズしてください。',
    ],
    'books.other-unit': [
      'This round was dealt in another unit. Change back to it in the settings, in a shift of its own, and then put the round right.',
      'このラウンドは別の単位で行われました。シフトを改めて設定の単位を戻してから訂正してください。',
    ],
    'training.unanswered': [
      'Pay first: make your calls before the round is confirmed.',
      '配当練習モードでは、ラウンドを確定する前に回答してください。',
    ],
    'training.nothing-asked': ['There is no such question or answer.', '該当する問題・回答がありません。'],
    'training.no-trainee': [
      'Pay first scores the dealer, so pick the dealer first (W).',
      '配当練習モードは採点するため、先にディーラーを選んでください（W）。',
    ],
    'training.mid-round': [
      'Pay first is switched between rounds.',
      '配当練習モードはラウンドの合間に切り替えます。',
    ],
    'practice.unknown': ['There is no such sitting.', '該当する練習がありません。'],
    'practice.round-over': ['That round is over.', 'そのラウンドは終了しています。'],
    'practice.nothing-there': [
      'There is nothing to do at that seat now.',
      'その席で今することはありません。',
    ],
    'practice.no-stake': [
      'The players cannot bet {amount} in a few of this table’s chips. Change its chips or limits first.',
      'このテーブルのチップでは {amount} を少ない枚数でベットできません。先にチップかリミットを変更してください。',
    ],
    'practice.paused': ['The sitting is paused.', '練習は一時停止中です。'],
    'practice.ended': ['The sitting has ended.', 'この練習は終了しています。'],
    'practice.in-test': ['That cannot be done during a test.', 'テスト中はできません。'],
    'training.no-test': ['No such test is being sat.', '該当するテストは実施されていません。'],
    'training.needs-leave': [
      'During a test this needs a supervisor, and it is listed on the result.',
      'テスト中はスーパーバイザーの承認が必要で、テスト結果にも記載されます。',
    ],
    'training.rounds-left': ['Rounds still to deal: {count}.', 'あと{count}ラウンド残っています。'],
    cancelled: ['Cancelled. Nothing was changed.', '中止しました。何も変更していません。'],
    stale: [
      'Another window changed the table first. This one is now up to date: look, then key it again.',
      '別のウィンドウが先にテーブルを変更しました。最新の状態を確認して、もう一度入力してください。',
    ],
    'bad-request': ['The request was not understood ({detail}).', 'リクエストを処理できません（{detail}）。'],
    disconnected: [
      'The console is not answering, so nothing was saved.',
      'コンソールが応答しないため、保存されていません。',
    ],
    'disconnected.in-doubt': [
      'This was not sent: what you did before it is still waiting for a reply.',
      'ひとつ前の操作が応答待ちのため、この操作は送信していません。',
    ],
    'disconnected.host': ['The host is not answering.', 'ホストが応答しません。'],
    'disconnected.unread': [
      'The console is not answering. Is "tableside serve" still running? If it was restarted, open the address that it printed.',
      'コンソールが応答しません。「tableside serve」が動いているか確認し、再起動した場合は新しいアドレスを開いてください。',
    ],
    fault: [
      'Something went wrong inside Tableside, and nothing was saved ({detail}).',
      'Tableside の内部エラーのため保存されていません（{detail}）。',
    ],
    'file.missing': ['There is no file {path}.', 'ファイル {path} がありません。'],
    'file.unreadable': ['{path} cannot be read ({cause}).', '{path} を読めません（{cause}）。'],
    'bad-picture': [
      '{path} is not a JPEG or PNG picture that can be read ({detail}).',
      '{path} は JPEG または PNG の画像として読めません（{detail}）。',
    ],
    'file.unwritable': ['{path} cannot be written ({cause}).', '{path} に書き込めません（{cause}）。'],
    'file.needed': [
      '{path} was left as it is: a result never replaces a ledger, a backup, a folder or the file being read. Choose another name.',
      '{path} には上書きしません。台帳、バックアップ、フォルダー、読み込むファイルは出力先にできません。別の名前を指定してください。',
    ],
    'file.in-the-way': [
      '{path} exists and is not a backup, so it was left as it is. Choose another name.',
      '{path} はバックアップではない既存のファイルのため、上書きしません。別の名前を指定してください。',
    ],
    'duplicate-card.row': ['{card} is also in row {other}.', '{card} は{other}行目にもあります。'],
    'bad-amount.bet-size': [
      'The {street} bet must be {size} or 0, not {value}.',
      '{street}のベットは {size} か 0 です（{value}）。',
    ],
    'bad-round.id-taken': [
      'The ledger has this id as round {number}, with other content. Nothing was imported.',
      'このIDは内容の異なるラウンド {number} として台帳にあります。何も取り込んでいません。',
    ],
    'bad-sheet.format': [
      'This is not a CSV, TSV or xlsx file that can be read. An old .xls or a file with a password must be saved again as .xlsx.',
      'CSV・TSV・xlsx として読めません。古い .xls やパスワード付きのファイルは .xlsx で保存し直してください。',
    ],
    'bad-sheet.too-large': [
      'The file is larger than {limit} MB, unpacked. Split it.',
      'ファイルが（展開後）{limit} MB を超えています。分割してください。',
    ],
    'bad-sheet.too-many-rows': [
      'The sheet has more than {limit} rows. Split it.',
      'シートが{limit}行を超えています。分割してください。',
    ],
    'bad-sheet.quotes': [
      'A quotation mark opens and never closes, so the rows from here on cannot be told apart.',
      '引用符が閉じていないため、ここから先の行を読めません。',
    ],
    'bad-sheet.header': [
      'The header lacks these columns: {columns}.',
      '見出しに次の列がありません：{columns}',
    ],
    'bad-sheet.column-twice': [
      'Two columns have this name. Remove or rename one.',
      '同じ名前の列が2つあります。片方を削除するか名前を変えてください。',
    ],
    'bad-sheet.no-rows': [
      'The sheet has a header, but no seats below it.',
      '見出しの下にデータ行がありません。',
    ],
    'bad-sheet.extra-cells': [
      'The row has more cells than the header. An amount with a comma needs quotes.',
      '見出しよりセルが多い行です。カンマを含む金額は引用符で囲んでください。',
    ],
    'bad-sheet.seat-twice': [
      'Row {other} of the same round has this seat too.',
      '同じラウンドの{other}行目にも同じ席があります。',
    ],
    'bad-sheet.contradiction': [
      'This differs from row {other} of the same round.',
      '同じラウンドの{other}行目と内容が違います。',
    ],
    'bad-sheet.no-paid': [
      'What was paid is missing. Write 0 for a push.',
      '収支がありません。プッシュは 0 と書いてください。',
    ],
    'bad-sheet.no-label': ['The row has no round label.', 'ラウンド名がありません。'],
    'bad-sheet.long-row': [
      'This line is over a megabyte long, so the file is no payout sheet.',
      'この行は1MBを超えており、配当シートとして読めません。',
    ],
    'bad-sheet.uncalculated': [
      'Cell {cell} holds a formula that was never calculated. Open the file in a spreadsheet, recalculate and save it.',
      'セル {cell} の数式が計算されていません。表計算ソフトで開き、再計算して保存し直してください。',
    ],
    'bad-sheet.error-value': [
      'Cell {cell} holds the error {value}. Correct its formula, or type the value.',
      'セル {cell} がエラー（{value}）になっています。数式を直すか、値を入力してください。',
    ],
    'bad-sheet.damaged-cell': [
      'Cell {cell} is damaged. Type its value again.',
      'セル {cell} のデータが壊れています。値を入力し直してください。',
    ],
    'bad-sheet.merged': [
      'Cell {cell} is hidden by the merged cells {range}. Unmerge them, and fill in each one.',
      'セル {cell} は結合セル {range} に隠れています。結合を解除して、それぞれに入力してください。',
    ],
    'bad-head': [
      '{value} is not a chain head. Copy it from the foot of a shift report.',
      '{value} は改ざん検知コードではありません。シフトレポートの末尾から写してください。',
    ],
    'ledger.busy': [
      'Not saved: an import or a restore is running. Try again when it ends.',
      '保存できません：インポートか復元の実行中です。終了後にもう一度お試しください。',
    ],
    'ledger.bad-copy': [
      'That copy does not pass the audit, so nothing was restored.',
      'そのコピーは監査に通らないため、復元していません。',
    ],
    'ledger.bad-copy-choices': [
      'That copy does not pass the audit, so nothing was restored. With --ledger naming it, audit says why, and salvage saves its sound rounds. To restore it all the same, add --force.',
      'そのコピーは監査に通らないため、復元していません。--ledger でコピーを指定すると、audit で理由を確認でき、salvage で正常なラウンドを保存できます。承知のうえで復元するには --force を付けてください。',
    ],
    'ledger.unreadable-copy': [
      'That copy is too damaged to deal on, so nothing was restored. Its sound rounds may still be saved.',
      'そのコピーは破損がひどく使用できないため、復元していません。正常なラウンドは取り出せる場合があります。',
    ],
    'ledger.spoilt-copy': [
      'The ledger is whole, but its copy {path} does not pass the audit. That disk may be failing.',
      '台帳は正常ですが、コピー {path} が監査に通りません。ディスクの故障が考えられます。',
    ],
    'ledger.gone': [
      'The ledger {path} is missing. It was moved or deleted, or its disk is not connected.',
      '台帳 {path} が見つかりません。移動・削除されたか、ディスクが接続されていません。',
    ],
    'ledger.disturbed': [
      'The ledger {path} or its log was replaced or removed while the console had it open.',
      '台帳 {path} かそのログが、使用中に外部から置き換えられたか削除されました。',
    ],
    'ledger.unrescued': [
      'The ledger {ledger} was moved, deleted or replaced, and cannot be saved to {path} ({cause}). The console still holds it: keep it open, make room or reconnect the disk, and try again.',
      '台帳 {ledger} が移動・削除・置換され、{path} に退避できません（{cause}）。内容はコンソールが保持しています。終了せずに、空きを作るかディスクを接続し直して、再試行してください。',
    ],
    'ledger.made-again': [
      'Warning: the ledger that was at {path} is missing, and another has been made there. Any backups of the old one are kept.',
      '警告：{path} にあった台帳が見つからないため、同じ場所に作り直しました。以前の台帳のバックアップは残します。',
    ],
    'ledger.entries-lost': [
      'The last steps that were saved are missing from the ledger ({steps} of them): its log was damaged or removed, or an older file was put in its place. The last round was {from}, and is now {to}.',
      '最後に保存した{steps}件の操作が台帳にありません。ログが破損・削除されたか、古いファイルに置き換えられています。最後のラウンドは {from} でしたが、現在は {to} です。',
    ],
    'ledger.not-a-folder': [
      'There is no folder {path}. Give the whole path of one that exists.',
      'フォルダー {path} がありません。存在するフォルダーのフルパスを指定してください。',
    ],
    'ledger.no-second-folder': [
      'The folder {path} is not there. Connect its disk, or choose another.',
      'フォルダー {path} がありません。ディスクを接続するか、別のフォルダーを選んでください。',
    ],
    'file.exists': [
      '{path} exists, so it was left as it is. Choose another name.',
      '{path} は既にあるため、上書きしません。別の名前を指定してください。',
    ],
    'file.another-ledger': [
      '{path} is not an earlier copy of this ledger, so it was left as it is. Choose another name, or replace it with --force.',
      '{path} はこの台帳の以前のコピーではないため、上書きしません。別の名前を指定するか、--force で上書きしてください。',
    ],
    'file.better-copy': [
      'The ledger does not pass the audit, so its earlier copy {path} was left as it is. Choose another name, or replace it with --force.',
      '台帳が監査に通らないため、以前のコピー {path} は上書きしません。別の名前を指定するか、--force で上書きしてください。',
    ],
    'ledger.not-for-demo': [
      '{path} holds real rounds or supervisors. Name a new ledger with --ledger.',
      '{path} には実際の記録があります。--ledger で新しい台帳を指定してください。',
    ],
    'ledger.in-use': [
      'Another Tableside console or command is using the ledger {path}. Close it first, or name another ledger with --ledger.',
      '台帳 {path} は別の Tableside が使用中です。先にそちらを終了するか、--ledger で別の台帳を指定してください。',
    ],
    'ledger.missing': ['There is no ledger at {path}.', '{path} に台帳がありません。'],
    'ledger.is-backup': [
      '{path} is a backup, and old backups are deleted. Restore it under Verify, The ledger, or open a copy of it kept elsewhere.',
      '{path} はバックアップで、古くなると削除されます。検証画面の「台帳」で復元するか、別の場所にコピーしてから開いてください。',
    ],
    'ledger.foreign': [
      '{path} is not a Tableside ledger. It was left untouched.',
      '{path} は Tableside の台帳ではありません。ファイルは変更していません。',
    ],
    'ledger.newer': [
      '{path} is from a newer Tableside (ledger version {version}; this one reads up to {known}). Update Tableside. The file was left untouched.',
      '{path} は新しい Tableside の台帳です（バージョン {version}、対応は {known} まで）。Tableside を更新してください。ファイルは変更していません。',
    ],
    'ledger.damaged': [
      'The ledger {path} is damaged or cut short. It was left untouched: restore a backup.',
      '台帳 {path} が破損しています。ファイルは変更していません。バックアップから復元してください。',
    ],
    'ledger.full': [
      'Not saved: the disk is full. Free some space, then key it again. ({path})',
      '保存できません：ディスクがいっぱいです。空きを作ってから、もう一度入力してください。（{path}）',
    ],
    'ledger.read-only': [
      'Not saved: the ledger or its folder is read-only, or cannot be reached. ({path})',
      '保存できません：台帳かそのフォルダーが読み取り専用か、アクセスできません。（{path}）',
    ],
    'ledger.failed': [
      'Not saved: the disk refused the write ({cause}). It may be full or failing. ({path})',
      '保存できません：ディスクへの書き込みに失敗しました（{cause}）。空き容量や故障を確認してください。（{path}）',
    ],
    'port-in-use': [
      'Port {port} cannot be used ({cause}). Choose another with --port.',
      'ポート {port} を使えません（{cause}）。--port で別のポートを指定してください。',
    ],
    'access.not-here': ['That cannot be done from this device.', 'この端末ではその操作はできません。'],
    'access.other-table': ['That belongs to another table.', 'ほかのテーブルのものは変更できません。'],
    'access.not-yours': [
      'This device opens its own trainee’s record only.',
      'この端末で開けるのは本人の記録だけです。',
    ],
    'access.unpaired': ['This device is not paired.', 'この端末は登録されていません。'],
    'access.refused': ['{name} refused to sign.', '{name}が承認を却下しました。'],
    'access.to-refuse': [
      'You are refusing this request. Sign to say who refused it.',
      'この依頼を却下します。却下した人の記録のため、承認の操作をしてください。',
    ],
    'school.no-table': ['There is no table {table}.', 'テーブル {table} はありません。'],
    'school.too-many': ['A ledger holds at most {count} tables.', 'テーブルは{count}台までです。'],
    'school.name-taken': ['Another table is called {name}.', '「{name}」はほかのテーブルの名前です。'],
    'school.retired': [
      'This table is retired. A supervisor can open it again under Pit → Devices.',
      'このテーブルは休止中です。「ピット → 端末」で再開できます。',
    ],
    'school.in-use': [
      'Finish that table’s round and test, and close its shift, first.',
      '先にそのテーブルのラウンドとテストを終え、シフトをクローズしてください。',
    ],
    'school.first-table': [
      'Table 1 cannot be retired. It can be renamed.',
      'テーブル 1 は休止できません。名前は変更できます。',
    ],
    'school.answered': [
      'That has been answered, or the table has moved on.',
      'すでに対応済みか、テーブルの状況が変わりました。',
    ],
    'sharing.no-supervisor': [
      'Sharing needs a supervisor with a PIN. Add one under Pit → People.',
      '共有には PIN を持つスーパーバイザーが必要です。先に「ピット」で追加してください。',
    ],
    'sharing.last-supervisor': [
      'The last supervisor cannot be removed while devices are paired.',
      '端末が登録されている間は、最後のスーパーバイザーを削除できません。',
    ],
    'sharing.off': ['Sharing is off.', '共有は停止しています。'],
    'sharing.on': [
      'Stop sharing first: paired devices need the school’s own ledger.',
      '登録した端末が台帳を使っています。先に共有を停止してください。',
    ],
    'sharing.sample': ['The sample ledger cannot be shared.', 'サンプル台帳は共有できません。'],
    'sharing.cannot-listen': [
      'Cannot share at {address} ({cause}). Another program may have that port, or this computer may not have that address.',
      '{address} で共有できません（{cause}）。ポートが使用中か、このコンピューターのアドレスではない可能性があります。',
    ],
    'sharing.certificate': [
      '{path} and its key are not a matching pair of PEM files: {detail}',
      '{path} と鍵が、対になる PEM ファイルではありません：{detail}',
    ],
    'pairing.wrong-code': [
      'That code is wrong, used or out of date. Ask for a new one.',
      'コードが違うか、使用済みか、期限切れです。新しいコードをもらってください。',
    ],
    'pairing.name-needed': ['A class code needs your name.', 'クラス用のコードには名前が必要です。'],
    'pairing.name-taken': [
      '{name} has a device already. A supervisor can revoke it.',
      '{name}の端末は登録済みです。スーパーバイザーに解除してもらってください。',
    ],
    'pairing.wait': [
      'Too many wrong codes. Seconds to wait: {seconds}.',
      'コードの間違いが続きました。{seconds}秒待ってください。',
    ],
    'pairing.full': [
      'At most {count} devices can be paired. Revoke some first.',
      '登録できる端末は{count}台までです。不要な端末を解除してください。',
    ],
    'bad-sheet.parts': [
      'This is not the sum of main paid and bonus paid.',
      'メイン収支とボーナス収支の合計と合いません。',
    ],
    'exam.unknown': ['There is no such exam.', 'その試験はありません。'],
    'exam.not-a-candidate': [
      '{name} is not a candidate for this exam.',
      '{name}はこの試験の受験者ではありません。',
    ],
    'exam.closed': ['This exam is closed.', 'この試験は終了しました。'],
    'exam.name-taken': ['There is already an exam called {name}.', '「{name}」という試験はすでにあります。'],
    'exam.already-set': [
      'This exam is already open for {name}. Close that one first.',
      '{name} にはこの試験を出題中です。先にそちらを終了してください。',
    ],
    'exam.time-up': ['Time is up.', '時間切れです。'],
    'exam.not-started': ['No question is up.', '出題中の問題がありません。'],
  } satisfies Record<RefusalCode, Phrase>),
}
