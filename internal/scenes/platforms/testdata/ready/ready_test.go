// Package ready_test is a user's suite, for a machine that has Qt's libraries and nothing to build with.
package ready_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

var majors = []int{5, 6}

func TestNothingCanBeCompiled(t *testing.T) {
	for _, tool := range []string{"cmake", "c++", "g++"} {
		assert.Error(t, exec.Command(tool, "--version").Run(), tool)
	}
	headers, _ := filepath.Glob("/usr/include/*")
	assert.Empty(t, headers)
}

func TestWidgets(t *testing.T) {
	for _, major := range majors {
		app := qt.Launch(t, os.Getenv(fmt.Sprint("DESK_", major)))
		app.GetByRole("button", "Save").Click()
		qt.Expect(app.GetByID("desk")).ToHaveProperty("clicks", 1)
	}
}

func greet(app *qt.App) {
	app.GetByRole("button", "Greet").Click()
	qt.Expect(app.GetByRole("button")).ToHaveText("Hello")
}

func TestQuick(t *testing.T) {
	for _, major := range majors {
		greet(qt.Launch(t, fmt.Sprintf("/usr/lib/qt%d/bin/qml", major), qt.Args("Greeter.qml")))
	}
}

func TestPreview(t *testing.T) {
	for _, major := range majors {
		greet(qt.Preview(t, "Greeter.qml", qt.Major(major)))
	}
}

func TestPython(t *testing.T) {
	for _, major := range majors {
		greet(qt.Launch(t, "/usr/bin/python3", qt.Args("-c", fmt.Sprintf(`from PyQt%d.QtWidgets import *
app = QApplication(["greeter"])
button = QPushButton("Greet", clicked=lambda: button.setText("Hello"))
button.show()
app.exec()`, major))))
	}
}
