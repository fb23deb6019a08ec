import '@fontsource-variable/inter'
import '@fontsource-variable/noto-sans-jp'
import './ui/styles/base.css'
import './ui/styles/controls.css'
import './ui/styles/page.css'
import './ui/styles/suits.css'
import './app/no-eval.ts'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { router } from './app/router.ts'
import { i18n } from './ui/words/words.ts'

createApp(App).use(createPinia()).use(i18n).use(router).mount('#app')
