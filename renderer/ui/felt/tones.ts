/** What the dealer's hands do, as a colour. The words beside it always say the same. */
export type Tone = 'pay' | 'take' | 'push' | 'refund' | 'owes' | 'plain'

/** What the last key put down or took away, what the camera read, or what was keyed again since the deal. */
export type Mark = 'fresh' | 'camera' | 'changed'
