import { createRouter, createWebHashHistory } from 'vue-router'
import { VERIFY_PAGES } from '../games/games.ts'
import TableScreen from '../screens/table/TableScreen.vue'
import { useService } from '../ui/service/store.ts'
import { keepScrollPlaces } from './scrolling.ts'

export const SCREENS = ['table', 'history', 'verify', 'training', 'pit'] as const

function isOnFloor(): boolean {
  const service = useService()
  return service.ready && service.isSchool && service.role !== 'table'
}

// The table is in the first bundle, and every other screen loads when it is first opened.
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/table', component: TableScreen },
    { path: '/history', component: () => import('../screens/history/HistoryScreen.vue') },
    { path: '/history/:round', component: () => import('../screens/history/RoundScreen.vue') },
    { path: '/history/:round/correct', component: () => import('../screens/history/CorrectionScreen.vue') },
    {
      path: '/verify',
      component: () => import('../screens/verify/VerifyScreen.vue'),
      redirect: '/verify/hand',
      children: [
        { path: 'hand', component: () => import('../screens/verify/HandPage.vue') },
        ...VERIFY_PAGES.map(({ path, component }) => ({ path, component })),
        { path: 'ledger', component: () => import('../screens/verify/LedgerPage.vue') },
      ],
    },
    {
      path: '/training',
      component: () => import('../screens/training/TrainingScreen.vue'),
      redirect: '/training/home',
      children: [
        { path: 'home', component: () => import('../screens/training/HomePage.vue') },
        { path: 'practice', component: () => import('../screens/training/practice/SetupPage.vue') },
        {
          path: 'practice/:practice',
          component: () => import('../screens/training/practice/SummaryPage.vue'),
        },
        { path: 'replay/:round', component: () => import('../screens/training/practice/ReplayPage.vue') },
        { path: 'drills', component: () => import('../screens/training/DrillsPage.vue') },
        { path: 'test', component: () => import('../screens/training/TestPage.vue') },
        { path: 'test/:test', component: () => import('../screens/training/TestResultPage.vue') },
        { path: 'exams', component: () => import('../screens/training/exams/ExamsPage.vue') },
        { path: 'exams/:exam', component: () => import('../screens/training/exams/ExamPage.vue') },
        {
          path: 'exams/:exam/paper',
          component: () => import('../screens/training/exams/PrintedPaperPage.vue'),
        },
        { path: 'exam/:exam/:name?', component: () => import('../screens/training/exams/SitPage.vue') },
        { path: 'class', component: () => import('../screens/training/classes/ClassPage.vue') },
        { path: 'cards', component: () => import('../screens/training/classes/CardsPage.vue') },
        { path: 'cards/hands', component: () => import('../screens/training/classes/HandsPage.vue') },
        { path: 'class/:name', component: () => import('../screens/training/TraineePage.vue') },
        { path: 'answer/:answer', component: () => import('../screens/training/AnswerPage.vue') },
        { path: 'rules', component: () => import('../screens/training/RulesPage.vue') },
      ],
    },
    {
      path: '/training/sitting/:practice',
      component: () => import('../screens/training/PracticeScreen.vue'),
    },
    {
      path: '/pit',
      component: () => import('../screens/pit/PitScreen.vue'),
      redirect: () => (isOnFloor() ? '/pit/floor' : '/pit/shift'),
      children: [
        { path: 'floor', component: () => import('../screens/school/FloorPage.vue') },
        { path: 'floor/:table', component: () => import('../screens/school/WatchPage.vue') },
        { path: 'devices', component: () => import('../screens/school/DevicesPage.vue') },
        { path: 'shift', component: () => import('../screens/pit/ShiftPage.vue') },
        { path: 'reports', component: () => import('../screens/pit/ReportsPage.vue') },
        { path: 'reports/period', component: () => import('../screens/pit/PeriodPage.vue') },
        { path: 'reports/:shift', component: () => import('../screens/pit/ReportPage.vue') },
        { path: 'settings', component: () => import('../screens/pit/SettingsPage.vue') },
        { path: 'people', component: () => import('../screens/pit/PeoplePage.vue') },
        { path: 'activity', component: () => import('../screens/pit/ActivityPage.vue') },
      ],
    },
    { path: '/help', redirect: '/help/dealing' },
    { path: '/help/:page', component: () => import('../screens/help/HelpScreen.vue') },
    // The app itself shows the pairing page.
    { path: '/join/:code', component: TableScreen },
    { path: '/:rest(.*)*', redirect: '/table' },
  ],
})

keepScrollPlaces(router)

// A link that kept the focus would take the dealer's next Enter.
router.afterEach((to) => {
  if (/^\/(table|training\/sitting)/.test(to.path) && document.activeElement instanceof HTMLElement)
    document.activeElement.blur()
})
