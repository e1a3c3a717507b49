version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, revive, unconvert, wastedassign]
  settings:
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: indent-error-flow
        - name: superfluous-else
        - name: unused-parameter
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
