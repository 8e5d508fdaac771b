# Each target first installs the Debian or Ubuntu packages that it needs and the machine lacks.

lists := scripts/packages
install := scripts/install-packages
kits := $(lists)/qt6.txt $(lists)/kits.txt
apps := $(kits) $(lists)/qml.txt $(wildcard $(lists)/test.d/*.txt)

.PHONY: test lint bench test-corpus

test:
	@$(install) $(apps)
	go run ./cmd/qtpw agent build
	go test ./...

lint:
	@$(install) $(kits) $(lists)/lint.txt
	@scripts/lint

bench:
	@$(install) $(apps)
	go test -run '^$$' -bench . ./internal/bench

test-corpus:
	@$(install) $(apps) $(lists)/corpus.txt
	go test -tags corpus -timeout 60m ./internal/corpus
