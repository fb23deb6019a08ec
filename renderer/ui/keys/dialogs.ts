/** Dialogs stand beside the app, so no key has to search the whole page. */
export function countDialogs(): number {
  return [...document.body.children].filter(({ role }) => role === 'dialog').length
}

export function isDialogOpen(): boolean {
  return countDialogs() > 0
}
