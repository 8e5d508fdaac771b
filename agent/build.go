package agent

import (
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/qtpw/qtpw/internal/cache"
	"github.com/qtpw/qtpw/internal/keeper"
)

//go:embed CMakeLists.txt */*
var sources embed.FS

var sourcesDigest = sync.OnceValue(func() []byte {
	hash := sha256.New()
	_ = fs.WalkDir(sources, ".", func(path string, _ fs.DirEntry, _ error) error {
		text, _ := sources.ReadFile(path) // a folder counts by its name
		_, _ = fmt.Fprintf(hash, "%s %d\n", path, len(text))
		_, err := hash.Write(text)
		return err
	})
	return hash.Sum(nil)
})

const (
	lockRetry   = 50 * time.Millisecond
	maxLogLines = 60
)

var progressEvery = 3 * time.Second

// extraFlags returns what the user adds to the compiler's flags, such as a sanitizer.
func extraFlags() string { return os.Getenv("QTPW_CXXFLAGS") }

// name returns a folder name that changes with the kit, with the flags and with the given content.
func (k Kit) name(content []byte) string {
	digest := sha256.Sum256(fmt.Append(nil, k.LibDir, k.Modules, k.abi, runtime.GOARCH, extraFlags(), content))
	return fmt.Sprintf("qt%v-%x", k.Version, digest[:8])
}

// A product is one of the CMake projects among the sources.
type product struct {
	title, folder string
}

// agent returns the kit's agent from the cache, and builds it if it is not there.
func (k Kit) agent(ctx context.Context, progress func(string)) (Agent, error) {
	dir, err := k.built(ctx, product{"the agent", "."}, progress)
	return Agent{Major: k.Version.Major, Dir: dir}, err
}

// built returns a product's folder in the cache, and builds it if it is missing or damaged.
func (k Kit) built(ctx context.Context, p product, progress func(string)) (string, error) {
	root, err := cache.Dir("agents")
	if err != nil {
		return "", err
	}
	dir := filepath.Join(root, k.name(append([]byte(p.folder), sourcesDigest()...)))
	if cache.Intact(dir) && cache.Use(dir) {
		return dir, nil
	}
	tools, err := k.tools()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(root, 0o700); err != nil {
		return "", fmt.Errorf("qtpw needs a cache folder; set XDG_CACHE_HOME to one that can be written: %w", err)
	}
	report := func(format string, args ...any) {
		if progress != nil {
			progress(fmt.Sprintf(format, args...))
		}
	}

	// One folder serves all builds with a kit, so that the next clears what an interrupted one left.
	work := filepath.Join(root, k.name(nil)+".build")
	lock := flock.New(work + ".lock")
	locked, err := lock.TryLock()
	if err == nil && !locked {
		report("waiting for another build of the agent for Qt %v", k.Version)
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	if err != nil {
		return "", fmt.Errorf("the agent must be built, in a cache folder that can be written (see XDG_CACHE_HOME): %w", err)
	}
	defer func() { _ = lock.Unlock() }()
	if cache.Intact(dir) {
		return dir, nil
	}
	cache.Prune(root)

	began := time.Now()
	report("building %s for Qt %v (%s); this happens once", p.title, k.Version, k.LibDir)
	if err := k.build(ctx, tools, p, work, dir, report); err != nil {
		return "", fmt.Errorf("building %s for Qt %v (%s): %w", p.title, k.Version, k.LibDir, err)
	}
	report("built %s for Qt %v in %v", p.title, k.Version, time.Since(began).Round(time.Second))
	return dir, nil
}

// build builds in the folder work, and moves the result to its place only when it is whole.
func (k Kit) build(ctx context.Context, tools tools, p product, work, result string, report func(string, ...any)) error {
	for _, stale := range []string{work, result} {
		if err := os.RemoveAll(stale); err != nil {
			return err
		}
	}
	defer func() { _ = os.RemoveAll(work) }()
	source, binary := filepath.Join(work, "source"), filepath.Join(work, "binary")
	if err := os.CopyFS(source, sources); err != nil {
		return err
	}
	configure := []string{
		"-S", filepath.Join(source, p.folder), "-B", binary, "-Wno-dev",
		fmt.Sprintf("-DQTPW_QT_MAJOR=%d", k.Version.Major),
	}
	if k.LibDir != "" { // else a toolchain file knows it
		configure = append(configure, fmt.Sprintf("-DQt%d_DIR=%s", k.Version.Major, k.cmakeDir("")))
	}
	// There are three big files to compile. On two cores, the biggest must not be left to start last.
	jobs := strconv.Itoa(runtime.NumCPU() + 1)
	for _, args := range [][]string{append(configure, tools.configure...), append([]string{"--build", binary, "--parallel", jobs}, tools.build...)} {
		if err := tools.run(ctx, work, args, report); err != nil {
			return err
		}
	}
	made := filepath.Join(binary, "agent")
	if err := cache.Seal(made); err != nil {
		return err
	}
	return os.Rename(made, result)
}

// tools says how CMake builds with a kit.
type tools struct {
	cmake            string
	configure, build []string // further arguments
	env              []string
}

func (t tools) run(ctx context.Context, work string, args []string, report func(string, ...any)) error {
	var log []string
	reported := time.Now()
	onLine := func(line string) {
		if step, _, ok := strings.Cut(line, "] "); ok && strings.HasPrefix(step, "[") {
			if time.Since(reported) >= progressEvery {
				report("%s done", strings.TrimSpace(step[1:]))
				reported = time.Now()
			}
		} else if len(log) < maxLogLines && !strings.HasPrefix(line, "-- ") {
			log = append(log, line) // the first error is the one that explains the rest
		}
	}
	// The flags of the user's own project, such as -Werror or a sanitizer, are not for the agent.
	env := []string{"TMPDIR=" + work, "CXXFLAGS=" + extraFlags(), "NINJA_STATUS=[%p] "} // a percentage, as make prints
	for _, entry := range os.Environ() {
		switch name, _, _ := strings.Cut(entry, "="); name {
		case "TMPDIR", "CMAKE_GENERATOR", "NINJA_STATUS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "MAKEFLAGS", "CMAKE_BUILD_TYPE":
		default:
			env = append(env, entry)
		}
	}
	env = (&exec.Cmd{Env: append(env, t.env...)}).Environ() // keeps the last of each name
	if err := keeper.Run(ctx, env, onLine, t.cmake, args...); err != nil {
		return fmt.Errorf("%w\n%s", err, strings.Join(log, "\n"))
	}
	return nil
}
