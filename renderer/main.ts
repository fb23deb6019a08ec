import '@fontsource-variable/inter'
import '@fontsource-variable/noto-sans-jp'
import './shared/styles/base.css'
import './shared/styles/controls.css'
import './shared/styles/page.css'
import './shared/no-eval.ts'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { i18n } from './shared/words.ts'
import App from './shell/App.vue'
import { router } from './shell/router.ts'

createApp(App).use(createPinia()).use(i18n).use(router).mount('#app')
