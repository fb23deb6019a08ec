appId: org.tableside.console
directories:
  output: dist
icon: renderer/public/icon.png

# better-sqlite3 ships Node-API binaries for every target, so there is nothing to compile.
npmRebuild: false
files:
  - out/**
  - LICENSE
  - NOTICES.md
  - '!node_modules/**'
  - node_modules/better-sqlite3/{package.json,LICENSE,lib/**}
  - node_modules/better-sqlite3/prebuilds/{darwin,linux,win32}-*.node
  - node_modules/tinypool/{package.json,LICENSE,dist/**/*.js}
asarUnpack:
  - '**/*.node'
electronLanguages: [en, en-US, en-GB, ja]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse spoils the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  target: nsis
mac:
  target: dmg
  category: public.app-category.education
  entitlements: electron/entitlements.plist
  entitlementsInherit: electron/entitlements.plist
  extendInfo:
    NSCameraUsageDescription: Tableside reads the face-up cards on the table. テーブルの表向きのカードを読み取ります。
linux:
  target: deb
  category: Education
  # A .deb must name a maintainer and a home page. Whoever publishes one puts their own here.
  maintainer: Tableside <maintainer@tableside.invalid>
extraMetadata:
  homepage: https://tableside.invalid
