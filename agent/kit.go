package agent

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Kit is an installation of Qt with its headers and CMake files.
type Kit struct {
	Version Version
	LibDir  string
	Modules []string // those of "Widgets" and "Quick" that it has

	abi abi // the one of its builds to use
}

// KitFor returns the kit that ForMajor builds with. It looks under a prefix or, for "", all over the machine.
func KitFor(major int, prefix string) (Kit, error) { return chooseKit(needs{major: major}, prefix) }

// namedPrefixes returns the prefixes that the usual variables name.
func namedPrefixes() (prefixes []string) {
	for _, variable := range []string{"CMAKE_PREFIX_PATH", "QT_ROOT_DIR", "QTDIR", "CONDA_PREFIX"} {
		prefixes = append(prefixes, filepath.SplitList(os.Getenv(variable))...)
	}
	return prefixes
}

func kitIn(dir string, major int) (Kit, bool) {
	kit := Kit{Version: Version{Major: major}, LibDir: dir}
	if dir == "" || !kit.has("Gui") {
		return Kit{}, false
	}
	kit.LibDir, _ = filepath.EvalSymlinks(dir)
	kit.Version = kit.readVersion()
	kit.Modules = slices.DeleteFunc([]string{"Widgets", "Quick"}, func(module string) bool { return !kit.has(module) })
	return kit, kit.Version.compare(oldestQt) >= 0
}

func (k Kit) cmakeDir(module string) string {
	return filepath.Join(k.LibDir, "cmake", fmt.Sprintf("Qt%d%s", k.Version.Major, module))
}

func (k Kit) has(module string) bool {
	dir := k.cmakeDir(module)
	_, err := os.Stat(filepath.Join(dir, filepath.Base(dir)+"Config.cmake"))
	return err == nil
}

// chooseKit takes the app's own kit, or else the oldest: Qt refuses a plugin from a later minor version than its own.
func chooseKit(needs needs, prefix string) (Kit, error) {
	if own, ok := kitIn(needs.libDir, needs.major); ok && prefix == "" {
		if suitable, err := suiting(needs.abi, []Kit{own}); err == nil {
			return suitable[0], nil
		}
	}
	var kits []Kit
	for _, dir := range libDirs(prefix) {
		if kit, ok := kitIn(dir, needs.major); ok {
			kits = append(kits, kit)
		}
	}
	if len(kits) == 0 && prefix != "" {
		return Kit{}, fmt.Errorf("QTPW_QT=%s holds no kit of Qt %d: it should be the folder above lib/cmake/Qt%[2]dGui",
			prefix, needs.major)
	}
	if len(kits) == 0 {
		return Kit{}, fmt.Errorf("building the agent for Qt %d needs Qt's development files, and none were found; "+
			"set QTPW_QT to the prefix of a kit, or install them:\n%s", needs.major, KitPackages(needs.major))
	}
	kits, err := suiting(needs.abi, kits)
	if err != nil {
		return Kit{}, err
	}
	kit := slices.MinFunc(kits, func(a, b Kit) int { return a.Version.compare(b.Version) })
	if needs.version.known() && kit.Version.compare(needs.version) > 0 {
		return Kit{}, fmt.Errorf("the app runs on Qt %v, which cannot load an agent built with Qt %v (%s); "+
			"set QTPW_QT to the prefix of a kit of Qt %[1]v or earlier", needs.version, kit.Version, kit.LibDir)
	}
	return kit, nil
}
