import { section } from './phrase.ts'

export const ledger = {
  ...section('ledger', {
    audit: ['Audit', '監査'],
    auditExplained: [
      'Replays every round under its own rules, and checks the chain, the shifts’ totals and the file. The table can go on dealing.',
      '全ラウンドを当時のルールで再計算し、記録のつながり（チェーン）・シフト集計・ファイルを検査します。実行中もディールできます。',
    ],
    headOptional: [
      'Chain head from a printed report (optional)',
      '印刷したレポートの改ざん検知コード（任意）',
    ],
    runAudit: ['Audit the ledger', '台帳を監査'],
    transfer: ['Export and import', 'エクスポートとインポート'],
    transferExplained: [
      'An export holds each round as last corrected. To export only some, filter the History and export there.',
      'エクスポートには訂正後の各ラウンドが入ります。一部だけ出すには、履歴で絞り込んでから実行します。',
    ],
    'export.csv': ['Export sheet (CSV)', 'シートを出力（CSV）'],
    'export.jsonl': ['Export round file', 'ラウンドファイルを出力'],
    import: ['Import a round file', 'ラウンドファイルを取り込む'],
    exported: ['Rounds exported: {count}.', '{count}ラウンドを出力しました。'],
    'units.csv': [
      'These rounds are in different units ({units}). The unit column tells them apart: total each on its own.',
      '単位の異なるラウンド（{units}）を含みます。unit 列で単位ごとに集計してください。',
    ],
    'units.jsonl': [
      'These rounds are in different units ({units}), and a round file does not say which. Export each by date or shift.',
      '単位の異なるラウンド（{units}）を含みますが、ラウンドファイルに単位は記録されません。日付かシフトで分けて出力してください。',
    ],
    leftOut: [
      'Rounds of other games left out: {count}. A payout sheet is for Hold’em Bonus only.',
      'ほかのゲームの{count}ラウンドは除きました。配当シートはホールデムボーナス専用です。',
    ],
    imported: [
      'Rounds added: {added}. Already in the ledger: {known}.',
      '{added}ラウンドを追加しました（取込済み {known}）。',
    ],
    backups: ['Backups', 'バックアップ'],
    backupsExplained: [
      'One is made beside the ledger at each shift’s close and once a day, and is then audited.',
      'シフトのクローズ時と1日1回、台帳の隣に自動で作成し、監査します。',
    ],
    backUpNow: ['Back up now', '今すぐバックアップ'],
    saveCopy: ['Save a copy', 'コピーを保存'],
    restore: ['Restore', '復元'],
    restoreFile: ['Restore from a file', 'ファイルから復元'],
    restoreExplained: [
      'The copy is audited first, and then replaces the ledger. The ledger as it is now is kept among the backups.',
      'コピーを監査してから台帳を置き換えます。現在の台帳はバックアップとして残ります。',
    ],
    restored: [
      'The ledger was restored. The one that it replaced is listed below.',
      '台帳を復元しました。復元前の台帳は下の一覧にあります。',
    ],
    noBackups: ['No backups yet.', 'バックアップはまだありません。'],
    backupFailed: ['The last automatic backup failed.', '前回の自動バックアップに失敗しました。'],
    automatic: ['Automatic', '自動'],
    manual: ['On demand', '手動'],
    replaced: ['Replaced ledger', '置き換え前の台帳'],
    rescued: ['Rescued', '退避した台帳'],
    flawedCopyMade: [
      'Warning: the copy was made, but neither it nor the ledger passes the audit. Keep your earlier backups.',
      '警告：コピーは作成しましたが、コピーも台帳も監査に通りません。以前のバックアップを残してください。',
    ],
    demoInOwn: [
      'That is the ledger that the console opens: {path}. To start afresh, choose Verify → The ledger → Start a new ledger. To keep simulated play apart, name another file with --ledger.',
      'これはコンソールが開く台帳です：{path}。空の台帳で始めるには「検証」→「台帳」→「新しい台帳を始める」を選びます。デモを分けるには --ledger で別のファイルを指定してください。',
    ],
    salvaged: ['Sound rounds saved: {count}.', '正常な{count}ラウンドを保存しました。'],
    notSalvaged: [
      'Left out as flawed or unreadable ({count}): round {list}.',
      '不整合または読み取れないため除いたラウンド（{count}件）：{list}。',
    ],
    sample: ['Sample ledger', 'サンプル台帳'],
    others: ['Another ledger', 'ほかの台帳'],
    sampleExplained: [
      'The sample has simulated shifts to explore, in a separate ledger that is thrown away afterwards.',
      'サンプルでは、架空のシフトで履歴やレポートを試せます。別の台帳を使い、終了後は破棄します。',
    ],
    openSample: ['Explore a sample ledger', 'サンプル台帳を見る'],
    inSample: [
      'This is the sample ledger. Nothing done here is kept.',
      'サンプル台帳を表示中です。ここでの操作は保存されません。',
    ],
    sampleStamp: ['SAMPLE', 'サンプル'],
    samplePrint: [
      'Printed from the sample ledger. This is not a record of real play.',
      'サンプル台帳からの印刷です。実際のプレイの記録ではありません。',
    ],
    leaveSample: ['Back to my ledger', '自分の台帳に戻る'],
  }),
  ...section('job', {
    verify: ['Checking', '照合中'],
    audit: ['Auditing', '監査中'],
    export: ['Exporting', '出力中'],
    import: ['Importing', '取込中'],
    demo: ['Simulating', '作成中'],
    restore: ['Checking the copy', 'コピーを検査中'],
    working: ['Working', '処理中'],
  }),
  ...section('audit', {
    whole: [
      'The ledger is whole. Rounds replayed: {rounds}. Records in the chain: {records}.',
      '台帳に問題はありません。再計算 {rounds}ラウンド、チェーン {records}件。',
    ],
    superseded: [
      'Stored as settled, but a later rule fix settles them differently: round {list}.',
      '記録は改ざんされていませんが、後のルール修正で結果が変わるラウンド：{list}。',
    ],
    link: ['chain link {sequence}', 'チェーン {sequence}番'],
    soundUntil: ['Rounds found whole before this: {rounds}.', 'ここまでに確認できたラウンド：{rounds}。'],
  }),
  ...section('finding', {
    damaged: [
      'The file is damaged ({detail}). Restore a backup.',
      'ファイルが破損しています（{detail}）。バックアップから復元してください。',
    ],
    altered: ['This record was changed after it was written.', 'この記録は書き込み後に変更されています。'],
    missing: ['This record was removed.', 'この記録は削除されています。'],
    'link-missing': ['The record before this one was removed.', 'この直前の記録が削除されています。'],
    unchained: [
      'This record was added from outside: it is not in the chain.',
      'この記録はチェーンになく、外部から追加されています。',
    ],
    replay: [
      'What is stored is not what its entries give (stored ≠ replayed: {detail}).',
      '保存内容が入力の再計算と一致しません（保存 ≠ 再計算：{detail}）。',
    ],
    schema: [
      'The ledger’s structure was changed from outside: {detail} was added, altered or removed.',
      '台帳の構造が外部から変更されています：{detail} が追加・変更・削除されています。',
    ],
    'table-state': [
      'The present state of the table, such as its seats or the class list, cannot be read.',
      'テーブルの現在の状態（席やクラス名簿など）を読み取れません。',
    ],
    'below-one': [
      'This row is numbered below 1, and so was added from outside.',
      'この行は番号が1未満で、外部から追加されています。',
    ],
    'entries-lost': [
      'The last steps that a console saved are missing ({detail} of them): the ledger’s log was damaged or removed.',
      'コンソールが最後に保存した{detail}件の操作がありません。台帳のログが破損したか削除されています。',
    ],
    stray: ['There are rows that no settlement accounts for.', 'どの精算にも属さない行があります。'],
    'shift-totals': [
      'The shift’s totals are no longer what they were at its close.',
      'シフトの集計がクローズした時点と一致しません。',
    ],
    head: [
      'The chain does not pass through the given head: the ledger was cut off or rewritten, or the head is mistyped.',
      '指定の改ざん検知コードがありません。台帳の末尾が切られたか書き換えられたか、入力の誤りです。',
    ],
  }),
}
