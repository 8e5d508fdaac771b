package sandbox

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/qtpw/qtpw/internal/cache"
)

// keepWarm leads the app to what a new home would lack: the user's Python packages, and the caches without which
// each start would be slow. The caches are qtpw's own, and an app runs without them too.
func (s *Sandbox) keepWarm(program string, privateHome bool) {
	if home, err := os.UserHomeDir(); err == nil && s.Env["PYTHONUSERBASE"] == "" {
		s.Env["PYTHONUSERBASE"] = filepath.Join(home, ".local")
	}
	root, err := cache.Dir("desktop")
	if err != nil {
		return
	}
	// Compiled QML is kept by its URL, and qrc:/main.qml is another file in each program.
	digest := sha256.Sum256([]byte(program))
	qml := filepath.Join(root, fmt.Sprintf("qml-%x", digest[:8]))
	fonts, shaders := filepath.Join(root, "fontconfig"), filepath.Join(root, "shaders")
	for _, dir := range []string{qml, fonts, shaders} {
		if cache.Use(dir) {
			continue
		}
		if os.MkdirAll(dir, 0o700) != nil {
			return
		}
		cache.Prune(root)
	}
	s.Env.Set("QML_DISK_CACHE_PATH="+qml, "MESA_SHADER_CACHE_DIR="+shaders)
	if privateHome && os.MkdirAll(s.Env["XDG_CACHE_HOME"], 0o700) == nil {
		_ = os.Symlink(fonts, filepath.Join(s.Env["XDG_CACHE_HOME"], "fontconfig")) // the home may have brought its own
	}
}
