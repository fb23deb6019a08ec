export const CHANNELS = {
  call: 'tableside:call',
  lastSaved: 'tableside:last-saved',
  event: 'tableside:event',
  savePdf: 'tableside:save-pdf',
  pickFolder: 'tableside:pick-folder',
} as const
