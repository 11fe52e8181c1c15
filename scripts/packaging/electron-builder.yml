appId: app.dissensus.desktop
publish: null
icon: resources/icon.png
electronLanguages: [en-GB, en-US]
asarUnpack: ['**/*.node']
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature, and Apple silicon starts no app without one.
  resetAdHocDarwinSignature: true
fileAssociations:
  - { ext: dissensus, name: Dissensus run, mimeType: application/x-dissensus, role: Editor }
linux:
  # The system's tar packs the folder: the builder's own archiver is a download.
  target: dir
  executableName: dissensus-app
  category: Office
  extraFiles: [{ from: scripts/packaging/dissensus, to: dissensus }]
mac:
  target: dmg
  category: public.app-category.finance
win:
  target: nsis
nsis:
  perMachine: false
