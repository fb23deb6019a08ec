import { section } from './phrase.ts'

export const camera = section('camera', {
  title: ['Camera', 'カメラ'],
  about: [
    'A webcam can read the face-up cards, so that you key none. It all happens on this device.',
    'ウェブカメラで表向きのカードを読み取り、入力を省けます。処理はすべてこの端末の中で行います。',
  ],
  switchOn: ['Switch the camera on', 'カメラをオンにする'],
  switchOff: ['Switch it off', 'オフにする'],
  starting: ['Starting the camera…', 'カメラを起動しています…'],
  hidden: ['Nothing is read or shown before the showdown.', 'ショーダウンまでは、読み取りも表示もしません。'],
  which: ['Which camera', '使うカメラ'],
  placesAbout: [
    'With a camera overhead, mark where each one’s cards lie. Then they can be opened in any order.',
    '真上のカメラでは、カードを置く位置を指定できます。どの順にオープンしても読み取れます。',
  ],
  drag: ['Drag a box round that place in the picture.', '映像の上でドラッグして、その位置を囲みます。'],
  clearPlaces: ['Clear the places', '位置の指定を消す'],
  deckCheck: ['Deck check', 'デッキチェック'],
  deckCheckLater: ['Deck check, between rounds', 'デッキチェック（ラウンドの合間）'],
  spread: [
    'Spread the deck face up, with a corner of each card showing.',
    '各カードの角が見えるように、デッキを表向きに広げてください。',
  ],
  reads: ['Read: {count} of 52', '52枚中 {count}枚を読み取りました'],
  'advice.whole': [
    'The deck is whole, and the camera reads it.',
    'デッキはそろっていて、すべて読み取れます。',
  ],
  'advice.closer': [
    'Bring the camera closer, or use a deck with jumbo indices.',
    'カメラを近づけるか、ジャンボインデックスのデッキを使ってください。',
  ],
  'advice.light': ['More light would help.', '照明を明るくしてください。'],
  'advice.glare': [
    'There is glare. Move the lamp or the camera aside.',
    '光が反射しています。照明かカメラの位置をずらしてください。',
  ],
  'advice.focus': [
    'Check the focus, and that no corner is covered.',
    'ピントと、カードの角が隠れていないかを確認してください。',
  ],
  read: ['{card} (camera)', '{card}（カメラ）'],
  crops: ['What the camera saw', 'カメラが読んだカード'],
  unmarked: [
    'No place is marked for {holder}, so key these cards.',
    '{holder}の位置は未指定です。キーで入力してください。',
  ],
  'offer.whose': [
    '{cards} may have been lying there already. Is this {holder}? If not, key the cards.',
    '{cards} は前からあったカードかもしれません。{holder}ですか？ 違えばキーで入力してください。',
  ],
  'offer.what': ['The camera thinks that this is {cards}, for {holder}.', '{holder}は {cards} のようです。'],
  overtook: ['The camera had just entered those cards.', 'そのカードは、直前にカメラが入力しました。'],
  accept: ['That is right', 'これで入力'],
  tooMany: [
    'The camera sees {cards}, and {holder} needs {needed}. Key them, or cover the others.',
    '{cards} が見えていますが、{holder}に必要なのは{needed}枚です。キーで入力するか、ほかのカードを伏せてください。',
  ],
  twice: [
    '{card} lies on the table twice. Check the deck.',
    '{card} がテーブルに2枚あります。デッキを確認してください。',
  ],
  differs: [
    '{keyed} was keyed for {holder}, but the camera sees {card}. Check before you pay.',
    '{holder}には {keyed} と入力されていますが、カメラには {card} が見えています。配当の前に確認してください。',
  ],
  moved: [
    'The camera has been moved, so it reads nothing. Put it back, or mark the places again.',
    'カメラが動いたため、読み取りを止めています。元に戻すか、位置を指定し直してください。',
  ],
  denied: [
    'Tableside is not allowed to use the camera. Key the cards, or allow it and switch it on again.',
    'カメラの使用が許可されていません。キーで入力するか、許可してからオンにし直してください。',
  ],
  busy: [
    'Another program is using the camera. Key the cards meanwhile.',
    'ほかのアプリがカメラを使用中です。その間はキーで入力してください。',
  ],
  missing: [
    'The camera cannot be found. Key the cards meanwhile.',
    'カメラが見つかりません。その間はキーで入力してください。',
  ],
  unplugged: [
    'The camera has been unplugged. Key the cards meanwhile.',
    'カメラの接続が切れました。その間はキーで入力してください。',
  ],
  frozen: [
    'The camera’s picture has stopped. Key the cards meanwhile.',
    'カメラの映像が止まっています。その間はキーで入力してください。',
  ],
  failed: [
    'The card reader has stopped. Key the cards, or switch the camera off and on.',
    'カードの読み取りが停止しました。キーで入力するか、カメラをオンにし直してください。',
  ],
})
