export const CHANNELS = {
  call: 'tableside:call',
  post: 'tableside:post',
  collect: 'tableside:collect',
  lastSaved: 'tableside:last-saved',
  receipts: 'tableside:receipts',
  event: 'tableside:event',
  savePdf: 'tableside:save-pdf',
  pickFolder: 'tableside:pick-folder',
} as const
