export const CHANNELS = {
  call: 'tableside:call',
  event: 'tableside:event',
  savePdf: 'tableside:save-pdf',
  pickFolder: 'tableside:pick-folder',
} as const
