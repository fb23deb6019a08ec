import { section } from './phrase.ts'

export const people = section('people', {
  newName: ['“{name}” is a new name.', '「{name}」は新しい名前です。'],
  seatedAlready: [
    '{name} is already in seat {seat}. If this is someone else, add an initial.',
    '{name} はすでに{seat}番席にいます。別の人の場合は、イニシャルなどで区別してください。',
  ],
  everyone: ['Everyone', '全員'],
  explained: [
    'Dealers, players and trainees. Rename someone whose name is wrong, and merge two who are one person.',
    'ディーラー、プレイヤー、研修生の一覧です。名前の誤りは「名前を変更」で直し、同じ人が二重にある場合は「統合」します。',
  ],
  search: ['Find a name', '名前で検索'],
  noneFound: ['No one has a name like that.', '該当する名前はありません。'],
  more: ['Not shown: {count}. Search to find them.', 'ほかに{count}人います。名前で検索してください。'],
  former: ['Former names', '以前の名前'],
  dealt: ['Rounds dealt', 'ディール数'],
  played: ['Hands played', 'プレイ数'],
  answered: ['Answers', '回答数'],
  figures: [
    'dealt {dealt} · played {played} · answered {answered}',
    'ディール {dealt}・プレイ {played}・回答 {answered}',
  ],
  alike: ['Looks like {name}', '{name} と類似'],
  rename: ['Rename', '名前を変更'],
  renameWho: ['Rename {name}', '{name} の名前を変更'],
  renameTo: ['New name', '新しい名前'],
  renameMeans: [
    'Past rounds, reports and training records show the new name. Typing {name} still finds this person.',
    '過去のラウンド、レポート、トレーニング記録も新しい名前で表示されます。「{name}」と入力しても、この人として扱われます。',
  ],
  merge: ['Merge', '統合'],
  mergeWho: ['Merge {name}', '{name} を統合'],
  sameAs: ['The same person as', '同じ人の別の名前'],
  keepName: ['The name to keep', '残す名前'],
  mergeMeans: [
    'Everything recorded under {name} will count under {into}. No amount changes, and you can separate them again.',
    '{name} の記録はすべて {into} の記録として集計されます。金額は変わらず、あとから分離して元に戻せます。',
  ],
  separate: ['Separate', '分離'],
  separateWho: ['Separate {name} from {keeper}', '{name} を {keeper} から分離'],
  separateMeans: [
    '{name} becomes another person, with the records that were made under that name. Those made under {keeper} stay where they are.',
    '{name} は別の人になり、その名前で残した記録が戻ります。{keeper} の名前で残した記録はそのままです。',
  ],
  renameBack: [
    'This takes back a merge. To take back a change of name, use Rename.',
    '統合を取り消す操作です。名前の変更を戻すには「名前を変更」を使ってください。',
  ],
  addedMeanwhile: [
    'Added while you were editing, and kept when you save: {names}',
    '編集中に追加された名前（保存しても残ります）：{names}',
  ],
  respelt: [
    'Already known, and listed under the name on record: {names}. To change a name, use Rename below.',
    '登録済みのため、記録にある名前で名簿に載せました：{names}。名前を直すには、下の「名前を変更」を使ってください。',
  ],
  discard: ['Discard changes', '変更を破棄'],
  supervisorAlready: [
    '{name} is already a supervisor. For someone else, use another name.',
    '{name} はすでにスーパーバイザーです。別の人を追加する場合は、違う名前にしてください。',
  ],
  replacePin: ['Replace the PIN of {name}', '{name} のPINを置き換える'],
})
