import * as fc from 'fast-check'

fc.configureGlobal({ seed: 20_240_401, numRuns: 200 })
