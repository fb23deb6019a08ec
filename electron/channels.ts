export const CHANNELS = {
  call: 'tableside:call',
  lastSaved: 'tableside:last-saved',
  receipts: 'tableside:receipts',
  event: 'tableside:event',
  savePdf: 'tableside:save-pdf',
  pickFolder: 'tableside:pick-folder',
} as const
