/** What a trainee is marked on, in drills and at the practice table alike. */
export const SKILLS = ['procedure', 'hands', 'payouts', 'bonus', 'chips', 'rulings', 'pots'] as const
export type Skill = (typeof SKILLS)[number]
