package sandbox

import (
	"os"
	"path/filepath"
	"sync"

	"github.com/qtpw/qtpw/internal/cache"
)

const cacheKind = "desktop"

// keepWarm leads the app to what a new home would lack: the user's Python packages, and the caches without which
// each start would be slow. The caches are qtpw's own, and an app runs without them too.
func (s *Sandbox) keepWarm(privateHome bool) {
	if base := pythonUserBase(); base != "" && s.Env["PYTHONUSERBASE"] == "" {
		s.Env["PYTHONUSERBASE"] = base
	}
	root, err := cache.Dir(cacheKind)
	fonts := filepath.Join(root, "fontconfig")
	if err != nil || !cache.Use(fonts) && os.MkdirAll(fonts, 0o700) != nil {
		return
	}
	// The agent completes the path for QML, as only it knows the app's executable.
	s.Env.Set("QTPW_AGENT_QML_CACHE="+filepath.Join(root, "qml-"), "MESA_SHADER_CACHE_DIR="+filepath.Join(root, "shaders"))
	if privateHome && s.Env["XDG_CACHE_HOME"] != "" && os.MkdirAll(s.Env["XDG_CACHE_HOME"], 0o700) == nil {
		_ = os.Symlink(fonts, filepath.Join(s.Env["XDG_CACHE_HOME"], "fontconfig")) // the home may have brought its own
	}
}

var pruneCaches = sync.OnceFunc(func() {
	if root, err := cache.Dir(cacheKind); err == nil {
		cache.Prune(root)
	}
})
