export const MUCK_BOUNCE_MS = 150

/** As long as systems allow between the halves of a double click. */
const DOUBLE_CLICK_MS = 500

/**
 * A capturing click listener for a pad whose buttons change under the finger. A quick second click counts where it
 * does the same again, and is dropped where the button has become another: a double click on Set must not deal.
 * A button whose words change while its work does not names that work in `data-does`.
 */
export function bounceFilter(): (event: MouseEvent) => void {
  let last = { does: '', at: -Infinity }
  return (event) => {
    const button = (event.target as Element).closest('button')
    const does = button?.dataset.does ?? button?.textContent ?? ''
    const within = does !== last.does ? DOUBLE_CLICK_MS : does === 'muck' ? MUCK_BOUNCE_MS : 0
    if (event.detail > 1 && event.timeStamp - last.at < within) event.stopPropagation()
    else last = { does, at: event.timeStamp }
  }
}
