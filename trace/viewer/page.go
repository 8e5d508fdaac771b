// Package viewer shows traces: as a page, from a server or in one file; as text; as an animation; and together in a
// report.
package viewer

import (
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"io/fs"
	"strings"
)

//go:embed web/page.html web/css web/js
var web embed.FS

// writePage writes a page that needs no other file. Its script is the module main, which finds data in the page.
func writePage(out io.Writer, title, main string, styles []string, data any) error {
	page, err := template.ParseFS(web, "web/page.html")
	if err != nil {
		return err
	}
	var style []byte
	for _, name := range styles {
		sheet, err := web.ReadFile("web/css/" + name + ".css")
		if err != nil {
			return err
		}
		style = append(style, sheet...)
	}
	modules, err := importMap()
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{
		"Title": title, "Style": template.CSS(style), "Modules": modules, "Main": "qtpw/" + main,
		"Data": data, // the template writes it as JSON, in which "<" is escaped
	})
}

// importMap holds each module as a data URL, which works from file:// and needs no bundler.
func importMap() (template.HTML, error) {
	scripts, err := fs.ReadDir(web, "web/js")
	if err != nil {
		return "", err
	}
	imports := map[string]string{}
	for _, script := range scripts {
		code, err := web.ReadFile("web/js/" + script.Name())
		if err != nil {
			return "", err
		}
		imports["qtpw/"+strings.TrimSuffix(script.Name(), ".js")] = dataURL("text/javascript", code)
	}
	text, err := json.Marshal(map[string]any{"imports": imports})
	return template.HTML(`<script type="importmap">` + string(text) + "</script>"), err
}

func dataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}
