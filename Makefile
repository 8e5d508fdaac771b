# Each target first installs the Debian or Ubuntu packages that it needs and the machine lacks.

lists := scripts/packages
install := scripts/install-packages
kits := $(lists)/qt6.txt $(lists)/kits.txt
apps := $(kits) $(lists)/qml.txt $(wildcard $(lists)/test.d/*.txt)

.PHONY: demo dist test vet lint bench test-platforms test-windows test-corpus soak test-sanitized fuzz

demo:
	@$(install) $(lists)/qt6.txt
	go run ./cmd/qtpw agent build --qt 6
	QTPW_TRACE=on QTPW_OUTPUT="$$PWD/qtpw-results" go test -v ./examples/mail
	@test -f qtpw-results/TestSignIn/trace.qtpw
	@printf '\nEach test left a trace. To step through one:\n\n    go run ./cmd/qtpw show qtpw-results/TestSignIn/trace.qtpw\n\n'

test: vet
	@$(install) $(apps)
	go run ./cmd/qtpw agent build
	go test ./...

# The code for the other systems, with its tests.
vet:
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go vet ./...
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go vet ./...
	CGO_ENABLED=0 GOOS=linux GOARCH=arm64 go vet ./...

lint:
	@$(install) $(kits) $(lists)/lint.txt
	@scripts/lint

dist:
	@scripts/dist

bench:
	@$(install) $(apps)
	@go run ./cmd/qtpw agent build >&2
	@go test -run '^$$' -bench . -benchtime 300ms -timeout 30m ./internal/bench

test-platforms:
	@$(install) $(apps) $(wildcard $(lists)/platforms.d/*.txt)
	@scripts/install-kits $(wildcard scripts/kits/*.txt)
	@scripts/build-static-kit
	@scripts/unpack-packages $(wildcard $(lists)/unpacked/*.txt)
	go test -tags platforms -v -timeout 60m ./internal/scenes/platforms

test-windows:
	@$(install) $(lists)/qt6.txt $(lists)/windows.txt
	scripts/windows/test

test-corpus:
	@$(install) $(apps) $(lists)/corpus.txt
	go -C internal/corpus test -tags corpus -timeout 60m -exec 'unshare --map-root-user --net'

soak:
	@$(install) $(apps)
	go test -tags soak -run 'TestSoak|TestLongSessions' -v -timeout 60m ./internal/scenes/chaos
	go test -count 20 -parallel 4 -timeout 60m ./examples/...

# A report of AddressSanitizer fails the run even if it comes as an app quits, where no test looks. Qt itself frees little at exit.
test-sanitized: reports := $(CURDIR)/build/sanitizers
test-sanitized:
	@$(install) $(apps)
	rm -rf "$(reports)" && mkdir -p "$(reports)"
	QTPW_CXXFLAGS='-fsanitize=address,undefined -g1' QTPW_TIMEOUT=2m \
	ASAN_OPTIONS='detect_leaks=0:malloc_context_size=6:log_path="$(reports)/address"' UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1:abort_on_error=1 \
	go test -timeout 30m $(addprefix ./internal/scenes/,chaos steps widgets quick) ./examples/mail ./examples/tasks
	@! grep -r '' "$(reports)"
	GORACE=atexit_sleep_ms=0 go test -race -timeout 30m ./...

fuzz:
	go test -run '^$$' -fuzz FuzzParse -fuzztime 10s -fuzzminimizetime 10x ./internal/selector
	go test -run '^$$' -fuzz FuzzPattern -fuzztime 10s -fuzzminimizetime 10x ./internal/snapshot
	go test -run '^$$' -fuzz FuzzEvents -fuzztime 10s -fuzzminimizetime 10x ./trace
