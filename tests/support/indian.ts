export const join = (seat) => ({ type: 'join', seat })
export const act = (seat, action) => ({ type: 'act', seat, action })
export const card = (seat, which) => ({ type: 'card', seat, card: which })
