package agent

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
)

const previewHost = "qtpw-preview"

// SelfTestApp returns a small widgets app, and builds it if it is not in the cache.
func (k Kit) SelfTestApp(ctx context.Context, progress func(string)) (string, error) {
	const program = "qtpw-selftest"
	dir, err := k.built(ctx, product{"the self-test's app", "selftest"}, progress)
	return filepath.Join(dir, program), err
}

// PreviewHost returns a program that runs the QML file which it is given, and builds it if it is not in the cache.
func (k Kit) PreviewHost(ctx context.Context, progress func(string)) (string, error) {
	if !slices.Contains(k.Modules, "Quick") {
		return "", fmt.Errorf("a preview needs Qt Quick's development files, which the kit in %s lacks; install them:\n%s",
			k.LibDir, KitPackages(k.Version.Major))
	}
	dir, err := k.built(ctx, product{"the preview host", "host"}, progress)
	return filepath.Join(dir, previewHost), err
}
