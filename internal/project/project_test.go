package project

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func tree(t *testing.T, files map[string]string) string {
	dir, all := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	require.NoError(t, os.CopyFS(dir, all))
	return dir
}

func TestAroundFindsWhatABuildWouldProvide(t *testing.T) {
	dir := tree(t, map[string]string{
		"CMakeLists.txt": "\uFEFFPROJECT(app)\r\n# qt_add_qml_module(old URI Old)\r\nfile(GLOB all *.qml)\r\n" +
			"qt6_add_qml_module(app URI \"My.${PROJECT_NAME}\" VERSION 2.3 QML_FILES ${all})\r\n",
		"Theme.qml": "\uFEFFpragma Singleton\r\n", "main.qml": "", "pages/Home.ui.qml": "",
		"qtquickcontrols2.conf": "",
		"lib/Acme/qmldir":       "module Acme\r\n",
		"widgets/qmldir":        "module Other.Name",
		"native/Native/qmldir":  "module Native\nplugin native",
		"build/CMakeCache.txt":  "", "build/Stale/qmldir": "module Stale",
	})
	p := Around(filepath.Join(dir, "pages/Home.ui.qml"))
	assert.Equal(t, []string{filepath.Join(dir, "lib")}, p.ImportPaths)
	assert.Equal(t, filepath.Join(dir, "qtquickcontrols2.conf"), p.ControlsConf)
	assert.Equal(t, []Module{
		{"My.app", dir, "module My.app\nsingleton Theme 2.0 Theme.qml\nHome 2.0 pages/Home.ui.qml\n"},
		{"Other.Name", filepath.Join(dir, "widgets"), ""},
	}, p.Modules)

	links, err := p.LinkModules(t.TempDir())
	require.NoError(t, err)
	source := filepath.Join(dir, "pages/Home.ui.qml")
	assert.FileExists(t, links.Linked(source))
	assert.NotEqual(t, source, links.Linked(source))
	assert.Equal(t, source, links.Source(links.Linked(source)))
}

func TestResourcesAreNeverLinkedIntoTheSources(t *testing.T) {
	dir := tree(t, map[string]string{
		"app/app.pro":  "RESOURCES += ../art/art.qrc",
		"art/art.qrc":  `<RCC><qresource><file>icons</file><file alias="icons/new.png">a.png</file><file alias="../../b.png">a.png</file></qresource></RCC>`,
		"art/icons/in": "", "art/a.png": "",
	})
	p := Around(filepath.Join(dir, "app/Main.qml"))
	for range 20 { // in any order
		resources := t.TempDir()
		require.NoError(t, p.LinkResources(resources))
		assert.FileExists(t, filepath.Join(resources, "b.png"))
	}
	assert.Equal(t, []string{"in"}, namesIn(filepath.Join(dir, "art/icons")))
}
