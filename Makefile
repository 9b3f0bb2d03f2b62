PREFIX ?= /usr/local
VERSION ?= $(shell git describe --tags --dirty 2>/dev/null | sed 's/^v//')
COMMIT ?= $(shell git describe --always --dirty --abbrev=12 --exclude '*' 2>/dev/null)
GOOS ?= $(shell go env GOOS)
GOARCH ?= $(shell go env GOARCH)
DIST ?= dist
FUZZTIME ?= 30s

export CGO_ENABLED := 0
# Debug information would be stripped anyway, and takes time to write.
export GOFLAGS := -trimpath -buildvcs=false -gcflags=all=-dwarf=false -ldflags=-w
# QUICK=1 leaves the two huge generated packages unoptimised, which saves minutes of compiling.
ifdef QUICK
GOFLAGS += $(foreach package,theke/ent theke/graph/generated,'-gcflags=$(package)=-N -l -dwarf=false')
endif
# Its cache remembers findings by path, so checkouts must not share one.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.cache/golangci-lint/results
export STORYBOOK_DISABLE_TELEMETRY := 1

LDFLAGS := -s -w -X main.commit=$(COMMIT) $(if $(VERSION),-X theke/internal/app.Version=$(VERSION))
GO_BUILD := go build -ldflags '$(LDFLAGS)'
RELEASE = $(DIST)/theke-$(or $(VERSION),$(COMMIT),dev)-$(GOOS)-$(GOARCH)
WEB_SOURCES := $(shell find web/src web/vite domain -type f ! -name '*.go') package.json docs/partners.md
NODE_MODULES := node_modules/.package-lock.json
WEB := web/dist/.built
SURVIVAL := THEKE_TEST_BINARY=$(CURDIR)/bin/theke WEED_BIN="$$(scripts/find-seaweedfs)" \
	scripts/with-postgres go test -vet=off ./server/survival -count 1 -parallel 4

.DEFAULT_GOAL := help
.PHONY: help run build install dist dev storybook generate generate-go check-generated migration
.PHONY: baseline lint lint-go lint-web format test test-go test-web test-browser bench
.PHONY: test-survival survival released-backup binary check-release fuzz screenshots

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 18

run: build ## Serve the demo shop on 127.0.0.1:8080, with its data in ./data
	bin/theke serve --demo

build: $(WEB) ## Build bin/theke with the web apps inside
	$(GO_BUILD) -o bin/theke ./server/cmd/theke

# For the Dockerfile, which builds the web apps in a stage of their own.
binary:
	$(GO_BUILD) -o bin/theke ./server/cmd/theke

install: build ## Copy the binary to PREFIX/bin
	install -d $(DESTDIR)$(PREFIX)/bin
	install bin/theke $(DESTDIR)$(PREFIX)/bin/theke

dist: $(WEB) ## Pack a release archive into dist/; GOARCH=arm64 makes one for that processor
	rm -rf $(RELEASE)
	$(GO_BUILD) -o $(RELEASE)/theke ./server/cmd/theke
	scripts/pack-release $(RELEASE)

check-release: ## Take an order with the archive's binary, and with one installed from a clone
	scripts/check-release

dev: $(NODE_MODULES) ## Serve the demo shop with hot reloading on 127.0.0.1:5173
	go build -o bin/theke-dev ./server/cmd/theke
	bin/theke-dev serve --demo --base-url http://127.0.0.1:5173 & trap "kill $$!" EXIT; npm run dev

storybook: $(NODE_MODULES) ## Browse the components and page sections
	npm run storybook

test: test-go test-web test-browser test-survival ## Run every test

# golangci-lint vets. Server tests often wait for jobs, so more of them run at once than there are cores.
test-go: ## Run the Go tests on SQLite and PostgreSQL
	scripts/with-postgres go test -vet=off -parallel 6 ./...

test-web: $(NODE_MODULES) ## Run the unit tests and the stories
	npm run test:unit
	CHROMIUM_BIN="$$(scripts/find-chromium)" npm run test:stories

test-browser: build ## Drive the real binary with Chromium
	CHROMIUM_BIN="$$(scripts/find-chromium)" npm run test:e2e

test-survival: build ## Kill, starve and flood the real binary: the short form
	$(SURVIVAL)

survival: build ## The same in full, which takes minutes
	$(SURVIVAL) -timeout 30m -v -full

# PG_OPTIONS is emptied, because the tests' cluster does not wait for the disk.
bench: build ## Measure the real binary on SQLite and PostgreSQL; BENCH=--help lists the options
	PG_OPTIONS= scripts/with-postgres go run ./server/bench $(BENCH)

fuzz: ## Run each fuzz target for FUZZTIME (30s), or those that match FUZZ
	scripts/with-postgres scripts/fuzz $(FUZZTIME) '$(FUZZ)'

screenshots: build ## Retake the README's pictures from the demo shop
	CHROMIUM_BIN="$$(scripts/find-chromium)" npx playwright test --config web/e2e/screenshots

lint: lint-go lint-web ## Check the schema against the last release, and run golangci-lint, ESLint and tsc

lint-go:
	"$$(scripts/find-golangci-lint)" run

lint-web: $(NODE_MODULES)
	scripts/check-schema
	npm run lint
	npm run typecheck

baseline: $(NODE_MODULES) ## At a release: make today's schema the one that later ones must not break
	scripts/check-schema
	cp schema.graphql graph/released.graphql

released-backup: ## At a release: record a backup that later ones must open: make released-backup VERSION=1.2.3
	$(if $(filter file,$(origin VERSION)),$(error VERSION is missing))
	go test -vet=off ./server -count 1 -run TestRecordBackup -record-backup $(VERSION)

format: $(NODE_MODULES) ## Format all hand-written code
	"$$(scripts/find-golangci-lint)" fmt
	npm run format

generate: generate-go $(NODE_MODULES) ## Regenerate the ent client, the GraphQL server, schema.graphql and the web types
	npm run generate

generate-go:
	go run ./ent/generate
	go tool gqlgen generate
	go run ./graph/generate

check-generated: ## Fail if generating would change anything
	@scripts/fail-if-changed $(MAKE) generate

migration: ## Write the SQL for a change in ent/schema: make migration NAME=what_it_changes
	scripts/with-postgres go run ./ent/migrations/create $(NAME)

$(NODE_MODULES): package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

$(WEB): $(NODE_MODULES) $(WEB_SOURCES)
	npm run build
	@touch $@
