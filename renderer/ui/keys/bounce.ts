const BOUNCE_MS = 280

/**
 * A capturing click listener for a pad whose buttons change under the finger, where the second half
 * of a double tap would answer the next prompt. Buttons marked `data-repeats` are let through.
 */
export function bounceFilter(): (event: MouseEvent) => void {
  let lastTap = -Infinity
  return (event) => {
    const bounced = event.detail > 1 && event.timeStamp - lastTap < BOUNCE_MS
    lastTap = event.timeStamp
    if (bounced && !(event.target as Element).closest('[data-repeats]')) event.stopPropagation()
  }
}
