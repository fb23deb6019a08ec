import { createRouter, createWebHashHistory } from 'vue-router'
import TableScreen from '../table/TableScreen.vue'

export const SCREENS = ['table', 'history', 'verify', 'training', 'pit'] as const

// The table is in the first bundle, and every other screen loads when it is first opened.
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/table', component: TableScreen },
    { path: '/history', component: () => import('../history/HistoryScreen.vue') },
    { path: '/history/:round', component: () => import('../history/RoundScreen.vue') },
    { path: '/history/:round/correct', component: () => import('../history/CorrectionScreen.vue') },
    {
      path: '/verify',
      component: () => import('../verify/VerifyScreen.vue'),
      redirect: '/verify/hand',
      children: [
        { path: 'hand', component: () => import('../verify/HandPage.vue') },
        { path: 'sheet', component: () => import('../verify/SheetPage.vue') },
        { path: 'ledger', component: () => import('../verify/LedgerPage.vue') },
      ],
    },
    {
      path: '/training',
      component: () => import('../training/TrainingScreen.vue'),
      redirect: '/training/drills',
      children: [
        { path: 'drills', component: () => import('../training/DrillsPage.vue') },
        { path: 'test', component: () => import('../training/TestPage.vue') },
        { path: 'test/:test', component: () => import('../training/TestResultPage.vue') },
        { path: 'class', component: () => import('../training/ClassPage.vue') },
        { path: 'class/:name', component: () => import('../training/TraineePage.vue') },
        { path: 'answer/:answer', component: () => import('../training/AnswerPage.vue') },
        { path: 'rules', component: () => import('../training/RulesPage.vue') },
      ],
    },
    {
      path: '/pit',
      component: () => import('../pit/PitScreen.vue'),
      redirect: '/pit/shift',
      children: [
        { path: 'shift', component: () => import('../pit/ShiftPage.vue') },
        { path: 'reports', component: () => import('../pit/ReportsPage.vue') },
        { path: 'reports/:shift', component: () => import('../pit/ReportPage.vue') },
        { path: 'settings', component: () => import('../pit/SettingsPage.vue') },
        { path: 'people', component: () => import('../pit/PeoplePage.vue') },
        { path: 'activity', component: () => import('../pit/ActivityPage.vue') },
      ],
    },
    { path: '/:rest(.*)*', redirect: '/table' },
  ],
})

// A link that kept the focus would take the dealer's next Enter.
router.afterEach((to, from) => {
  if (to.path !== from.path) document.querySelector('main')?.scrollTo(0, 0)
  if (to.path === '/table' && document.activeElement instanceof HTMLElement) document.activeElement.blur()
})
