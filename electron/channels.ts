export const CHANNELS = {
  call: 'tableside:call',
  event: 'tableside:event',
  savePdf: 'tableside:save-pdf',
} as const
