package project

import (
	"cmp"
	"encoding/xml"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var qrcName = regexp.MustCompile(`[\w./-]+\.qrc\b`)

// qrcFilesIn returns the .qrc files in some folders, and those elsewhere that the build files in them name.
func qrcFilesIn(dirs []string) (files []string) {
	for _, dir := range dirs {
		for _, name := range namesIn(dir) {
			var named []string
			if ext := filepath.Ext(name); ext == ".qrc" {
				named = []string{name}
			} else if ext == ".pro" || name == "CMakeLists.txt" {
				named = qrcName.FindAllString(read(filepath.Join(dir, name)), -1)
			}
			for _, qrc := range named {
				if file := filepath.Join(dir, qrc); !slices.Contains(files, file) {
					files = append(files, file)
				}
			}
		}
	}
	return files
}

// resourcesIn reads .qrc files. The first to claim a path has it.
func resourcesIn(qrcFiles []string) map[string]string {
	files := map[string]string{}
	for _, qrcFile := range qrcFiles {
		var qrc struct {
			Groups []struct {
				Prefix string `xml:"prefix,attr"`
				Files  []struct {
					Alias string `xml:"alias,attr"`
					Name  string `xml:",chardata"`
				} `xml:"file"`
			} `xml:"qresource"`
		}
		_ = xml.Unmarshal([]byte(read(qrcFile)), &qrc) // QML reports each resource that a broken file leaves out
		for _, group := range qrc.Groups {
			for _, file := range group.Files {
				source := strings.TrimSpace(file.Name)
				resource := path.Join("/", group.Prefix, path.Join("/", cmp.Or(file.Alias, source)))
				if !filepath.IsAbs(source) {
					source = filepath.Join(filepath.Dir(qrcFile), source)
				}
				files[resource] = cmp.Or(files[resource], source)
			}
		}
	}
	return files
}

// LinkResources lays the Resources out in an empty folder, as symbolic links. It writes nothing anywhere else.
func (p Project) LinkResources(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	for resource, source := range p.Resources {
		// A resource may be a folder, with others listed below it. The root refuses to make those through its link.
		if link := filepath.FromSlash("." + resource); root.MkdirAll(filepath.Dir(link), 0o700) == nil {
			_ = root.Symlink(source, link)
		}
	}
	return root.Close()
}
