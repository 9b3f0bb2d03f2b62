version: '2'

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - misspell
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - usestdlibvars
  settings:
    # Imports run one way: server → rest-compat → graph → internal → ent → domain.
    depguard:
      rules:
        domain:
          files: ['**/domain/**']
          deny:
            - { pkg: theke/ent, desc: domain holds pure rules }
            - { pkg: theke/internal, desc: domain holds pure rules }
            - { pkg: theke/graph, desc: domain holds pure rules }
            - { pkg: theke/rest-compat, desc: domain holds pure rules }
            - { pkg: theke/server, desc: domain holds pure rules }
        pure:
          files: ['**/domain/**', '!**/domain/domaintest/**', '!$test']
          deny:
            - { pkg: database/sql, desc: domain does no I/O }
            - { pkg: log, desc: domain does no I/O }
            - { pkg: net/http, desc: domain does no I/O }
            - { pkg: os, desc: domain does no I/O }
        ent:
          files: ['**/ent/**', '!**/ent/migrations/create/**']
          deny:
            - { pkg: theke/internal, desc: ent lies beneath the services }
            - { pkg: theke/graph, desc: ent lies beneath the services }
            - { pkg: theke/rest-compat, desc: ent lies beneath the services }
            - { pkg: theke/server, desc: ent lies beneath the services }
        internal:
          files: ['**/internal/**']
          deny:
            - { pkg: theke/graph, desc: services lie beneath both APIs }
            - { pkg: theke/rest-compat, desc: services lie beneath both APIs }
            - { pkg: theke/server, desc: services lie beneath both APIs }
        graph:
          files: ['**/graph/**']
          deny:
            - { pkg: theke/rest-compat, desc: REST is built on GraphQL }
            - { pkg: theke/server, desc: the server is built on GraphQL }
        rest:
          files: ['**/rest-compat/**']
          deny:
            - { pkg: theke/ent, desc: REST only runs stored operations }
            - { pkg: theke/internal, desc: REST only runs stored operations }
            - { pkg: theke/server, desc: the server is built on REST }
    gocyclo:
      min-complexity: 20
    misspell:
      mode: restricted # German texts are not misspelt English
    staticcheck:
      checks: [all, -ST1000, -ST1001, -ST1005] # German messages begin with capitals
  exclusions:
    generated: strict
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - { path: '^ent/schema/|_derived\.go$', linters: [revive], text: 'exported:|package-comments' }
      # gqlgen writes the resolvers' signatures.
      - { path: '\.resolvers\.go$', linters: [revive], text: 'exported:|package-comments|unused-parameter|var-naming' }
      - { path: '_test\.go$', linters: [revive], text: 'dot-imports' }
      - { path: '_test\.go$', linters: [gocyclo, usestdlibvars] }
      - { linters: [revive], text: 'error-strings' }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [theke]
  exclusions:
    generated: strict
    paths: ['\.resolvers\.go$', node_modules] # gqlgen arranges their imports
