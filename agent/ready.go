package agent

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// ExportPreviewHost puts the preview host beside an agent that Export has copied, if its kit has Qt Quick.
func (a Agent) ExportPreviewHost(ctx context.Context, options Options) error {
	kit, err := KitFor(a.Major, options.Kit)
	if err != nil || !slices.Contains(kit.Modules, "Quick") {
		return err
	}
	host, err := kit.PreviewHost(ctx, options.Progress)
	if err != nil {
		return err
	}
	return os.CopyFS(filepath.Join(a.Dir, "host"), os.DirFS(filepath.Dir(host)))
}

// ReadyPreviewHost returns the preview host in a folder of ready-built agents; for major 0, that of the newest Qt.
func ReadyPreviewHost(dir string, major int) (string, error) {
	for _, candidate := range Majors {
		if major != 0 && major != candidate {
			continue
		}
		if host, err := exec.LookPath(filepath.Join(prebuilt(dir, candidate).Dir, "host", previewHost)); err == nil {
			return host, nil
		}
	}
	return "", fmt.Errorf("QTPW_AGENT has no preview host for this Qt; `qtpw agent build -o %s` makes one where the kit has Qt Quick", dir)
}
