// Table reads the output of make bench, and puts it in place of the table in docs/performance.md.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/perf/benchfmt"
)

const page = "docs/performance.md"

var (
	columns  = []string{"widgets/qt5", "widgets/qt6", "quick/qt5", "quick/qt6"}
	lineName = regexp.MustCompile(`^(.+)/(` + strings.Join(columns, "|") + `)(-\d+)?$`)
	oldTable = regexp.MustCompile(`(?m)^\| Benchmark \| Target .*\n(\|.*\n)*`)
)

func main() {
	if err := update(page, os.Stdin); err != nil {
		log.Fatal(err)
	}
}

func update(path string, results io.Reader) error {
	rows, err := read(results)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if !oldTable.Match(text) {
		return fmt.Errorf("%s has no table to replace", path)
	}
	table := "| Benchmark | Target | Widgets, Qt 5 | Widgets, Qt 6 | Quick, Qt 5 | Quick, Qt 6 |\n|---|---|---|---|---|---|\n"
	for _, r := range rows {
		table += fmt.Sprintf("| %s | %s | %s |\n", r.name, r.target, strings.Join(r.cells, " | "))
	}
	return os.WriteFile(path, oldTable.ReplaceAllLiteral(text, []byte(table)), 0o644)
}

type row struct {
	name, target string
	cells        []string
}

func read(results io.Reader) (rows []row, _ error) {
	reader := benchfmt.NewReader(results, "the results")
	for reader.Scan() {
		if bad, ok := reader.Result().(*benchfmt.SyntaxError); ok {
			return nil, bad
		}
		result, ok := reader.Result().(*benchfmt.Result)
		if !ok {
			continue
		}
		parts := lineName.FindStringSubmatch(result.Name.String())
		if parts == nil {
			return nil, fmt.Errorf("%s belongs in no column", result.Name)
		}
		for _, f := range figures(result) {
			name := parts[1] + f.aspect
			i := slices.IndexFunc(rows, func(r row) bool { return r.name == name })
			if i < 0 {
				i, rows = len(rows), append(rows, row{name, f.target, make([]string, len(columns))})
			}
			rows[i].cells[slices.Index(columns, parts[2])] = f.text
		}
	}
	if len(rows) == 0 {
		return nil, errors.Join(errors.New("the input holds no benchmark"), reader.Err())
	}
	return rows, reader.Err()
}

// A figure is one cell. A line has several where it has several budgets.
type figure struct{ aspect, target, text string }

func figures(result *benchfmt.Result) (all []figure) {
	var units []string
	values := map[string]float64{}
	for _, v := range result.Values { // as printed: the reader turns megabytes into bytes
		unit := cmp.Or(v.OrigUnit, v.Unit)
		units, values[unit] = append(units, unit), cmp.Or(v.OrigValue, v.Value)
	}
	add := func(aspect, unit, sign, limitUnit, note string) {
		f := figure{aspect: aspect, text: round(values[unit]) + sign}
		if limit, limited := values[limitUnit]; limited {
			if f.target = round(limit) + sign; values[unit] > limit {
				f.text = "**" + f.text + "**"
			}
		}
		f.text += note
		all = append(all, f)
	}
	if slices.Contains(units, "ratio") {
		add("", "ratio", "×", "ratio-target", " ("+round(values["ms"])+" ms)")
	} else if slices.Contains(units, "ms") {
		add("", "ms", " ms", "ms-budget", "")
	}
	for _, limit := range units {
		if unit, ok := strings.CutSuffix(limit, "-budget"); unit == "growth" && ok {
			note := ""
			if floor, ok := values["growth-floor"]; ok {
				note = " (floor " + round(floor) + "×)"
			}
			add(", growth", unit, "×", limit, note)
		} else if ok && unit != "ms" {
			add(", "+strings.ReplaceAll(unit, "-", " "), unit, "", limit, "")
		}
	}
	return all
}

// round keeps three digits, with no exponent.
func round(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 3, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
