/** A scene whose cards are this small is a note on a printed report, where a felt would be unreadable and waste ink. */
export function isOnPaper(cardSize: number): boolean {
  return cardSize < 40
}
