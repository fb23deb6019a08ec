import { section } from './phrase.ts'

export const camera = section('camera', {
  offer: ['The camera thinks that this is {cards}, for {holder}.', '{holder}は {cards} のようです。'],
  accept: ['That is right', 'これで入力'],
  tooMany: [
    'The camera sees {cards}, and {holder} needs {needed}. Key them, or cover the others.',
    '{cards} が見えていますが、{holder}に必要なのは{needed}枚です。キーで入力するか、ほかのカードを伏せてください。',
  ],
  twice: ['{card} lies on the table twice. Check the deck.', '{card} がテーブルに2枚あります。デッキを確認してください。'],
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
  busy: ['Another program is using the camera. Key the cards meanwhile.', 'ほかのアプリがカメラを使用中です。その間はキーで入力してください。'],
  missing: ['The camera cannot be found. Key the cards meanwhile.', 'カメラが見つかりません。その間はキーで入力してください。'],
  unplugged: ['The camera has been unplugged. Key the cards meanwhile.', 'カメラの接続が切れました。その間はキーで入力してください。'],
  frozen: ['The camera’s picture has stopped. Key the cards meanwhile.', 'カメラの映像が止まっています。その間はキーで入力してください。'],
  failed: [
    'The card reader has stopped. Key the cards, or switch the camera off and on.',
    'カードの読み取りが停止しました。キーで入力するか、カメラをオンにし直してください。',
  ],
})
