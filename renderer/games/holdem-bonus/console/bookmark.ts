import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import type { Stop } from '../keying/pay-walk.ts'

const BOOKMARK = 'paying'

/** Where paying had got to when the table was left, if it still shows that same hand. */
export function bookmarkOf(felt: Felt): Stop | null {
  const kept = JSON.parse(localStorage.getItem(BOOKMARK) ?? '{}') as { hand?: string; motion?: Stop }
  return kept.hand === JSON.stringify(felt) ? (kept.motion ?? null) : null
}

/** Keeps the place over a look at the history or a restart, so that no seat is paid twice. */
export function keepBookmark(felt: Felt, motion: Stop | null): void {
  if (motion) localStorage.setItem(BOOKMARK, JSON.stringify({ hand: JSON.stringify(felt), motion }))
  else localStorage.removeItem(BOOKMARK)
}
