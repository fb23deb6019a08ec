import { Marked } from 'marked'
import { gfmHeadingId } from 'marked-gfm-heading-id'
import type { Plugin } from 'vite'

/** Help has every page of docs/, and nothing outside it: a table has no internet. */
const PAGE = /^(?:([\w.-]+)\.md)?(#.*)?$/

/** A page is shown in the screen's language, unless the link was to another language than its own page's. */
function nameInHelp(linked: string, ownPage: string): string {
  const [[name = '', language = 'en'], [, own = 'en']] = [linked.split('.'), ownPage.split('.')]
  return language === own ? name : `${name}.${language}`
}

function templateOf(markdown: string, ownPage: string): string {
  const marked = new Marked(gfmHeadingId(), {
    renderer: {
      link({ href, tokens }) {
        const [text, found] = [this.parser.parseInline(tokens), PAGE.exec(href)]
        return found
          ? `<a href="#/help/${nameInHelp(found[1] ?? ownPage, ownPage)}${found[2] ?? ''}">${text}</a>`
          : text
      },
    },
    walkTokens(token) {
      // Vue bundles a picture whose address starts so.
      if (token.type === 'image') token.href = `./${String(token.href)}`
    },
  })
  const html = marked
    .parse(markdown, { async: false })
    .replaceAll('<th></th>', '<td></td>')
    .replaceAll('{', '&#123;')
    .replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">')
  return `<template><article>${html}</article></template>`
}

/** Makes each page of docs/ a component, for Help. */
export const manuals: Plugin = {
  name: 'manuals',
  enforce: 'pre',
  transform(markdown, id) {
    const page = /\/docs\/([\w.-]+)\.md$/.exec(id)?.[1]
    return page === undefined ? null : { code: templateOf(markdown, page), map: null }
  },
}
