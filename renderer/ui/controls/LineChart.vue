<script setup lang="ts">
import { CategoryScale, Chart, LinearScale, LineController, LineElement, PointElement } from 'chart.js'
import { useTemplateRef, watchPostEffect } from 'vue'

const props = defineProps<{
  /** What the chart shows, for screen readers. */
  label: string
  points: readonly { readonly x: string; readonly y: number }[]
  tick?: (value: number) => string
  max?: number
}>()

Chart.register(CategoryScale, LinearScale, LineController, LineElement, PointElement)

const canvas = useTemplateRef('canvas')

watchPostEffect((onCleanup) => {
  if (!canvas.value) return
  const style = getComputedStyle(canvas.value)
  const [ink, grid, line] = ['--soft', '--line', '--pay'].map((name) => style.getPropertyValue(name))
  const { tick = String, max, points } = props
  const ticks = { color: ink, font: { family: style.fontFamily, size: 11 } }
  const chart = new Chart(canvas.value, {
    type: 'line',
    data: {
      labels: points.map(({ x }) => x),
      datasets: [
        {
          data: points.map(({ y }) => y),
          borderColor: line,
          backgroundColor: line,
          borderWidth: 2,
          pointRadius: points.length > 40 ? 0 : 3,
        },
      ],
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      // Sharp on paper too.
      devicePixelRatio: Math.max(2, window.devicePixelRatio),
      scales: {
        x: { ticks: { ...ticks, maxTicksLimit: 10, maxRotation: 0 }, grid: { display: false } },
        y: {
          beginAtZero: true,
          max,
          ticks: { ...ticks, maxTicksLimit: 6, precision: 0, callback: (value) => tick(Number(value)) },
          grid: { color: grid },
        },
      },
    },
  })
  onCleanup(() => chart.destroy())
})
</script>

<template>
  <div class="chart"><canvas ref="canvas" role="img" :aria-label="label" /></div>
</template>

<style scoped>
.chart {
  position: relative;
  height: var(--chart, 200px);
}

canvas {
  max-width: 100%;
}
</style>
