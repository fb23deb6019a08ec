import { section } from './phrase.ts'

export const backups = {
  ...section('health', {
    flaw: ['Ledger flawed', '台帳に異常'],
    loss: ['Entries lost', '入力の消失'],
    backup: ['Backup failed', 'バックアップ失敗'],
    flawExplained: [
      'You can go on dealing, but new backups will be flawed too, so no older one is being deleted. Restore a backup that has passed, or save the sound rounds and import them into a new ledger.',
      'ディールは続けられますが、解消するまで新しいバックアップは正常と見なされず、古いものも削除されません。合格したバックアップを復元するか、正常なラウンドを保存して新しい台帳に取り込んでください。',
    ],
    lossExplained: [
      'Key the missing rounds again, or restore a backup that has them.',
      '消えたラウンドを入力し直すか、それを含むバックアップを復元してください。',
    ],
    seen: ['I have seen this', '確認しました'],
    secondFailed: [
      'Backups cannot reach the second folder.',
      '2つ目のフォルダーにバックアップを保存できません。',
    ],
  }),
  ...section('backup', {
    rounds: ['Rounds: {count}', '{count}ラウンド'],
    last: ['Last: {time}', '最終：{time}'],
    otherLedger: ['Of an earlier ledger', '以前の台帳のもの'],
    ledgerAt: ['The ledger is {path}', '台帳の場所：{path}'],
    unreadable: ['Unreadable', '読み取り不可'],
    good: ['✓ Passed', '✓ 合格'],
    flawed: ['✕ Flawed', '✕ 異常あり'],
    unchecked: ['Unchecked', '未確認'],
    second: ['Second folder', '2つ目のフォルダー'],
    secondExplained: [
      'Automatic backups can also go to another disk, such as a USB stick.',
      '自動バックアップを、USBメモリーなど別のディスクにも保存できます。',
    ],
    folder: ['The folder’s whole path', 'フォルダーのフルパス'],
    chooseFolder: ['Choose a folder', 'フォルダーを選ぶ'],
    useFolder: ['Back up there too', 'ここにも保存する'],
    stopSecond: ['Stop using it', '使用をやめる'],
    flawedTitle: ['This copy does not pass the audit', 'このコピーは監査に通りません'],
    flawedExplained: [
      'Something in it was damaged or changed. If you restore it, the ledger will fail every audit from now on, and the header will say so. You can instead save the rounds that are still sound, as a round file.',
      '内容の一部が破損または変更されています。復元すると、台帳は今後も監査に通らず、ヘッダーに警告が出ます。代わりに、正常なラウンドだけをラウンドファイルとして保存することもできます。',
    ],
    restoreAnyway: ['Restore it anyway', '承知のうえで復元'],
    salvage: ['Save its sound rounds', '正常なラウンドを保存'],
    startNew: ['Start a new ledger', '新しい台帳を始める'],
    startNewExplained: [
      'The new ledger is empty: no rounds, people, settings or supervisors. The present one, if it is there, is kept among the backups, and can be restored.',
      '新しい台帳にはラウンド・名前・設定・スーパーバイザーがありません。現在の台帳がある場合はバックアップとして残り、復元できます。',
    ],
  }),
  ...section('trouble', {
    rescued: [
      'Everything up to the last entry was rescued to {path}.',
      '最後の入力までのすべてを {path} に退避しました。',
    ],
    rescuedFlawed: [
      'The rescued copy does not pass the audit. To use it all the same, restore it under All backups.',
      '退避したコピーは監査に通りません。それでも使う場合は「すべてのバックアップ」から復元してください。',
    ],
    notRescued: [
      'What the console held could not be rescued.',
      'コンソールが保持していた内容は退避できませんでした。',
    ],
    offer: [
      'The latest good copy is from {time}. Finished rounds in it: {count}.',
      '最新の正常なコピーは {time} のもので、終了した{count}ラウンドを含みます。',
    ],
    keeps: [
      'Any file now in its place is kept among the backups.',
      '現在その場所にあるファイルは、バックアップとして残します。',
    ],
    looking: ['Auditing the latest copies. Please wait.', '最新のコピーを監査しています。お待ちください。'],
    none: ['No good backup was found.', '正常なバックアップが見つかりません。'],
    carryOnOlder: ['Go back to that copy', 'そのコピーまで戻す'],
    carryOn: ['Carry on from that copy', 'このコピーから続ける'],
    openPresent: ['Open the file that is there', '今あるファイルを開く'],
    lookAgain: ['I have put it back', '元に戻したので開く'],
    all: ['All backups', 'すべてのバックアップ'],
  }),
}
