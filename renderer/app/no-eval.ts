import { z } from 'zod'

// The content policy forbids eval, and zod would probe for it. This must run before any schema is built.
z.config({ jitless: true })
