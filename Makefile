# Each target first installs the Debian or Ubuntu packages that it needs and the machine lacks.

lists := scripts/packages
install := scripts/install-packages
kits := $(lists)/qt6.txt $(lists)/kits.txt
apps := $(kits) $(lists)/qml.txt $(wildcard $(lists)/test.d/*.txt)

.PHONY: demo test lint bench test-corpus

demo:
	@$(install) $(lists)/qt6.txt
	go run ./cmd/qtpw agent build --qt 6
	QTPW_TRACE=on QTPW_OUTPUT="$$PWD/qtpw-results" go test -v ./examples/mail
	@test -f qtpw-results/TestSignIn/trace.qtpw
	@printf '\nEach test left a trace. To step through one:\n\n    go run ./cmd/qtpw show qtpw-results/TestSignIn/trace.qtpw\n\n'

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
	go -C internal/corpus test -tags corpus -timeout 60m -exec 'unshare --map-root-user --net'
