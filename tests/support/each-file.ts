import * as fc from 'fast-check'
import { afterAll } from 'vitest'
import { enterPrivateHome } from './home.ts'

fc.configureGlobal({ seed: 20_240_401, numRuns: 200 })

// Before the test's imports, which is when the service works out its folders.
afterAll(enterPrivateHome().leave)
