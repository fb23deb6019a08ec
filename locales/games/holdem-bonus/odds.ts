export function showPercent(share: number): string {
  return `${(100 * share).toFixed(4).replace('-', '−')}%`
}
