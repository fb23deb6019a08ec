import { section } from './phrase.ts'

export const exams = {
  ...section('exam', {
    title: ['Exams', '試験'],
    saved: ['Saved exams', '保存した試験'],
    noneSaved: [
      'Write an exam once, and set it for any class.',
      '試験を作っておけば、どのクラスにも何度でも出題できます。',
    ],
    write: ['Write an exam', '試験を作る'],
    edit: ['Change', '変更'],
    forget: ['Remove', '削除'],
    forgetMeans: ['Results that were sat with it stay.', 'この試験の過去の結果は残ります。'],
    set: ['Set it', '出題する'],
    setFor: ['Who sits {name}?', '「{name}」の受験者'],
    noClass: [
      'Add the class first, under Training → Class.',
      '先に「トレーニング → クラス」でクラスを登録してください。',
    ],
    history: ['Set so far', '出題した試験'],
    isOpen: ['Open', '実施中'],
    questions: ['Questions', '問題'],
    terms: [
      'Questions: {count} · {minutes} min · pass mark {passMark}%',
      '{count}問・{minutes}分・合格点 {passMark}%',
    ],
    sittingTerms: [
      'Rounds at the practice table: {count} · {minutes} min · pass mark {passMark}%',
      '練習テーブル {count}ラウンド・{minutes}分・合格点 {passMark}%',
    ],
    where: [
      'Candidates open Training on their own devices, or take turns at this one.',
      '受験者は自分の端末で「トレーニング」を開くか、この端末で順番に受験します。',
    ],
    sitHere: ['Sit it here', 'この端末で受験'],
    'not-started': ['Not started', '未開始'],
    sitting: ['Sitting', '受験中'],
    finished: ['Finished', '回答済み'],
    'time-up': ['Time is up', '時間切れ'],
    extra: ['Extra minutes', '延長（分）'],
    giveExtra: ['Extra time', '時間を延長'],
    close: ['Close the exam', '試験を終了する'],
    closeMeans: [
      'Every paper ends as it stands, and the marks are shown. Still to finish: {count}.',
      'すべての答案をその時点で採点し、結果を表示します。未完了：{count}人',
    ],
    onPaper: ['On paper', '印刷用の問題'],
    ifItApplies: ['{ask} (if it applies)', '{ask}（該当する場合）'],
    key: ['Answer key', '解答'],
    outOf: ['Out of', '満点'],
    passed: ['Passed', '合格'],
    failed: ['Not passed', '不合格'],
    absent: ['Absent', '未受験'],
    mostMissed: ['Most missed', '間違いの多かった問題'],
    number: ['Question', '問題番号'],
    wrong: ['Wrong', '誤答'],
    missedBy: [
      'Question {number}, {drill}: wrong for {wrong} of {outOf}',
      '問{number}（{drill}）：{outOf}人中{wrong}人が誤答',
    ],
    retake: ['Set a retake', '再試験を出題'],
    xlsx: ['Save as xlsx', 'xlsx で保存'],
    start: ['Start the clock', '開始する'],
    startMeans: [
      'The clock runs from now, even if this screen is closed. An answer cannot be changed.',
      '開始すると、画面を閉じても時間は進みます。回答はあとから変更できません。',
    ],
    handedIn: [
      'Your answers are saved. The marks come when the exam is closed.',
      '回答を保存しました。結果は試験の終了後に表示されます。',
    ],
    result: ['See the result', '結果を見る'],
    next: ['Next candidate', '次の受験者'],
  }),
  ...section('readiness', {
    behind: ['Falling behind', '要フォロー'],
    'under-way': ['Under way', '練習中'],
    ready: ['Ready', '基準到達'],
    new: ['Not begun', '未着手'],
    slow: ['{percent}%, slow', '{percent}%・遅め'],
    explained: [
      'Recent accuracy against the standard of {accuracy}%. A figure in brackets rests on too few answers.',
      '最近の正答率を基準（{accuracy}%）と比べています。かっこ付きは回答数が少ないものです。',
    ],
  }),
  ...section('form', {
    tab: ['Paper form', '記録用紙'],
    title: ['Rounds dealt without a console', 'ラウンド記録用紙'],
    explained: [
      'Write each stake, or check or fold, and each seat’s gain as it was paid, with a minus for a loss. Type it into a payout sheet to check it.',
      'ベット額（またはチェック、フォールド）と、実際に精算した各席の収支を記入します。負けはマイナスです。配当シートに入力すると検証できます。',
    ],
    heading: [
      'Date ______________  Table ______________  Dealer ______________________',
      '日付 ______________  テーブル ______________  ディーラー ______________________',
    ],
  }),
}
