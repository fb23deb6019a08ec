import { QueryClient } from '@tanstack/vue-query'

/** The service is on this machine, so being offline stops nothing, and a refusal is not worth asking for twice. */
const LOCAL = { networkMode: 'always', retry: false, shallow: true } as const

export const queryClient = new QueryClient({
  defaultOptions: {
    // The table's revision says when an answer is out of date. Time and focus do not.
    queries: { ...LOCAL, staleTime: Infinity, gcTime: 0 },
    mutations: LOCAL,
  },
})
