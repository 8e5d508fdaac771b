package project

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	qmldirModule = regexp.MustCompile(`(?m)^\s*module\s+(\w+(?:\.\w+)*)`)
	qmldirPlugin = regexp.MustCompile(`(?m)^\s*plugin\s`)

	cmakeComment = regexp.MustCompile(`(?m)#.*$`)
	cmakeCommand = regexp.MustCompile(`(\w+)\s*\(([^()]*)\)`)
	cmakeWord    = regexp.MustCompile(`"[^"]*"|[^\s";]+`)
	cmakeVar     = regexp.MustCompile(`\$\{(\w+)\}`)
	uri          = regexp.MustCompile(`^\w+(\.\w+)*$`)
	singleton    = regexp.MustCompile(`(?m)^\s*pragma\s+Singleton\b`)
)

func moduleIn(dir string) (Module, bool) {
	if qmldir := read(filepath.Join(dir, "qmldir")); qmldir != "" {
		// A module with a plugin works only where it has been built, and its sources must not hide that place.
		if match := qmldirModule.FindStringSubmatch(qmldir); match != nil && !qmldirPlugin.MatchString(qmldir) {
			return Module{URI: match[1], Dir: dir}, true
		}
		return Module{}, false
	}
	return cmakeModuleIn(dir)
}

// cmakeModuleIn reads the folder's call of qt_add_qml_module, following the variables that the same file sets.
func cmakeModuleIn(dir string) (Module, bool) {
	variables := map[string][]string{"CMAKE_CURRENT_SOURCE_DIR": {"."}, "CMAKE_CURRENT_LIST_DIR": {"."}}
	var call []string
	for _, command := range cmakeCommand.FindAllStringSubmatch(cmakeComment.ReplaceAllString(read(filepath.Join(dir, "CMakeLists.txt")), ""), -1) {
		words := expand(command[2], variables)
		switch name := strings.ToLower(command[1]); {
		case len(words) < 1:
		case name == "project":
			variables["PROJECT_NAME"] = words[:1]
		case name == "set":
			variables[words[0]] = words[1:]
		case name == "list" && len(words) > 1 && words[0] == "APPEND":
			variables[words[1]] = append(variables[words[1]], words[2:]...)
		case strings.HasSuffix(name, "_add_qml_module") && call == nil, strings.HasSuffix(name, "_target_qml_sources") && call != nil:
			call = append(call, words...)
		}
	}
	m := Module{URI: after(call, "URI"), Dir: dir}
	if !uri.MatchString(m.URI) {
		return Module{}, false
	}
	files := slices.DeleteFunc(slices.Clone(call), func(word string) bool { return filepath.Ext(word) != ".qml" })
	if len(files) == 0 { // they are globbed, or listed elsewhere
		files = qmlFilesBelow(dir)
	}
	m.Qmldir = qmldirFor(m, cmp.Or(after(call, "VERSION"), "1.0"), files)
	return m, true
}

// expand splits a command's arguments into words.
func expand(arguments string, variables map[string][]string) (words []string) {
	arguments = cmakeVar.ReplaceAllStringFunc(arguments, func(use string) string {
		values := variables[use[2:len(use)-1]]
		if len(values) == 1 {
			return values[0]
		}
		return `"` + strings.Join(values, `" "`) + `"`
	})
	for _, word := range cmakeWord.FindAllString(arguments, -1) {
		words = append(words, strings.Trim(word, `"`))
	}
	return words
}

func after(words []string, keyword string) string {
	if i := slices.Index(words, keyword); i >= 0 && i+1 < len(words) {
		return words[i+1]
	}
	return ""
}

func qmlFilesBelow(root string) (files []string) {
	for _, dir := range Below(root) {
		for _, name := range namesIn(dir) {
			if filepath.Ext(name) == ".qml" {
				files = append(files, filepath.Join("."+strings.TrimPrefix(dir, root), name))
			}
		}
	}
	return files
}

func qmldirFor(m Module, version string, files []string) string {
	major, _, _ := strings.Cut(version, ".")
	text, listed := "module "+m.URI+"\n", map[string]bool{}
	for _, file := range files {
		name, _, _ := strings.Cut(filepath.Base(file), ".") // Form.ui.qml is the type Form
		// A qmldir has no way to quote a space.
		if first, _ := utf8.DecodeRuneInString(name); !unicode.IsUpper(first) || listed[name] || strings.Contains(file, " ") {
			continue
		}
		listed[name] = true
		if singleton.MatchString(read(filepath.Join(m.Dir, file))) {
			text += "singleton "
		}
		// An import may ask for any minor version up to the module's.
		text += fmt.Sprintf("%s %s.0 %s\n", name, major, filepath.ToSlash(filepath.Clean(file)))
	}
	return text
}
