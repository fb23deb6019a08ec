import { section } from './phrase.ts'

export const cli = section('cli', {
  serving: [
    'Open this address in a browser on this computer. Ctrl+C stops the console.',
    'このコンピューターのブラウザーで次のアドレスを開いてください。Ctrl+C で終了します。',
  ],
  newPin: [
    'The new PIN of {name} is {pin}. Change it under Pit, People.',
    '{name} の新しいPINは {pin} です。ピット画面の「メンバー」で変更してください。',
  ],
  cardsNeeded: [
    'Give the two hole cards with --cards, as in --cards "As Kd".',
    '--cards で手札2枚を指定してください（例：--cards "As Kd"）。',
  ],
  noCards: ['no face-up cards', '表向きのカードなし'],
  unsure: ['unsure: {cards}', '要確認：{cards}'],
  demoMade: ['Simulated {count} rounds in {path}.', '{path} にサンプルを{count}ラウンド作成しました。'],
  backedUp: ['Backed up to {path}.', '{path} にバックアップしました。'],
  kept: ['The ledger that it replaced is kept as {path}.', '復元前の台帳は {path} に残しました。'],
  fallback: [
    'The desktop console cannot run ({why}), so here is the browser console.',
    'デスクトップ版を起動できないため（{why}）、ブラウザー版を起動します。',
  ],
  'no-display': ['there is no display', 'ディスプレイがありません'],
  'no-electron': ['Electron could not be downloaded: {cause}', 'Electron をダウンロードできません：{cause}'],
  'no-electron-remedy': [
    'The next launch tries again. Behind a proxy, set HTTPS_PROXY to its address. "tableside serve" skips the download.',
    '次回の起動時にもう一度試します。プロキシを使うネットワークでは、HTTPS_PROXY にそのアドレスを設定してください。「tableside serve」ならダウンロードせずに起動します。',
  ],
  'no-sandbox': [
    'this system does not let Electron start its sandbox',
    'Electron のサンドボックスが許可されていません',
  ],
  'no-sandbox-remedy': [
    'To allow it, run this once and start Tableside again:',
    '許可するには、次のコマンドを一度実行してから Tableside を起動し直してください。',
  ],
  flagsKept: [
    'npm kept {flags} for itself.',
    '{flags} は npm が受け取ったため、Tableside には渡されていません。',
  ],
  npmCmd: [
    'Flags go after "npm start --". In PowerShell, type "npm.cmd start --" instead.',
    'オプションは「npm start --」の後ろに書きます。PowerShell では代わりに「npm.cmd start --」と入力してください。',
  ],
  'electron-failed': ['Electron did not start: {cause}', 'Electron が起動しません：{cause}'],
})
