package qt_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"

	"github.com/qtpw/qtpw/qt"
)

func ExampleAttach() {
	home, err := os.MkdirTemp("", "home")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	kcalc := exec.Command("kcalc")
	kcalc.Env = []string{"QT_QPA_PLATFORM=offscreen", "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "DBUS_SESSION_BUS_ADDRESS=disabled:"}
	if err := kcalc.Start(); err != nil {
		log.Panic(err)
	}
	defer func() { _, _ = kcalc.Process.Kill(), kcalc.Wait() }()

	err = qt.Run(context.Background(), func(t qt.T) {
		app := qt.Attach(t, kcalc.Process.Pid)
		app.GetByID("pb7").Click()
		fmt.Println(app.GetByType("KCalcDisplay").Property("accessibleName"))
	})
	fmt.Println(err)
	// Output:
	// 7
	// <nil>
}
