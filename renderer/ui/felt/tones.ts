/** What the dealer's hands do, as a colour. The words beside it always say the same. */
export type Tone = 'pay' | 'take' | 'push' | 'refund' | 'owes' | 'plain'

/** What the last key put down or took away, what the camera read, or what was keyed again since the deal. */
export type Mark = 'fresh' | 'camera' | 'changed'

/** What lies in a circle. A `ghost` is the last round's stake, not yet down. `unkeyed` chips may be there untold. */
export type Holding = 'chips' | 'ghost' | 'check' | 'unkeyed' | 'nothing'
