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
  demoMade: ['Simulated {count} rounds in {path}.', '{path} にサンプルを{count}ラウンド作成しました。'],
  backedUp: ['Backed up to {path}.', '{path} にバックアップしました。'],
  kept: ['The ledger that it replaced is kept as {path}.', '復元前の台帳は {path} に残しました。'],
  fallback: [
    'The desktop console cannot run ({why}), so here is the browser console.',
    'デスクトップ版を起動できないため（{why}）、ブラウザー版を起動します。',
  ],
  'no-display': ['there is no display', 'ディスプレイがありません'],
  'no-electron': [
    'Electron’s binary could not be downloaded; "npx install-electron" tries again',
    'Electron をダウンロードできません。「npx install-electron」で再試行できます',
  ],
  'electron-failed': ['Electron did not start: {cause}', 'Electron が起動しません：{cause}'],
})
