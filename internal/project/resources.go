package project

import (
	"cmp"
	"encoding/xml"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// resourcesIn reads the .qrc files in some folders. The first file to claim a path has it.
func resourcesIn(dirs []string) map[string]string {
	files := map[string]string{}
	for _, dir := range dirs {
		for _, name := range namesIn(dir) {
			var qrc struct {
				Groups []struct {
					Prefix string `xml:"prefix,attr"`
					Files  []struct {
						Alias string `xml:"alias,attr"`
						Name  string `xml:",chardata"`
					} `xml:"file"`
				} `xml:"qresource"`
			}
			// QML reports each resource that a broken file leaves out.
			if filepath.Ext(name) != ".qrc" || xml.Unmarshal([]byte(read(filepath.Join(dir, name))), &qrc) != nil {
				continue
			}
			for _, group := range qrc.Groups {
				for _, file := range group.Files {
					source := strings.TrimSpace(file.Name)
					resource := path.Join("/", group.Prefix, path.Join("/", cmp.Or(file.Alias, source)))
					if !filepath.IsAbs(source) {
						source = filepath.Join(dir, source)
					}
					files[resource] = cmp.Or(files[resource], source)
				}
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
