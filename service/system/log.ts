import path from 'node:path'
import electronLog from 'electron-log/node.js'
import { FOLDERS } from './paths.ts'

export const LOG_FILE = path.join(FOLDERS.log, 'tableside.log')

/** A console's launches and faults, for whoever is asked to help. Past 1 MB it becomes tableside.old.log. */
export const logFile = electronLog.create({ logId: 'tableside' })

logFile.transports.file.resolvePathFn = () => LOG_FILE
logFile.transports.console.level = 'error'
