package agent

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
)

// needs is what is known of the Qt that an app will load. The zero value stands for any Qt.
type needs struct {
	major   int
	version Version
	libDir  string
	abi     abi
	machine string // see [machineOf]
	linked  bool   // it has the agent in it
}

func (n needs) String() string {
	if n.version.known() {
		return n.version.String()
	}
	return strconv.Itoa(n.major)
}

// inspected remembers each build of a program, as a suite starts the same one again and again.
var inspected sync.Map

func inspect(program, libraryPath string) (needs, error) {
	info, err := os.Stat(program)
	if err != nil {
		return needs{}, err
	}
	key := [...]any{program, libraryPath, info.Size(), info.ModTime().UnixNano()}
	if known, ok := inspected.Load(key); ok {
		return known.(needs), nil
	}
	n, err := readNeeds(program, libraryPath)
	if err == nil {
		inspected.Store(key, n)
	}
	return n, err
}

// namesPlatformPlugins reports whether a program's constants, if they could be read, are those of a static Qt.
func namesPlatformPlugins(constants []byte, _ error) bool {
	// Joined at run time, or each Go program that links this package would hold the name too.
	name := strings.Join([]string{"org.qt-project.Qt.QPA", "QPlatformIntegrationFactoryInterface"}, ".")
	return bytes.Contains(constants, []byte(name))
}

// staticNeeds refuses a program with a static Qt, unless the agent is linked into it too.
func staticNeeds(program string) (needs, error) {
	image, err := os.ReadFile(program)
	if err != nil || bytes.Contains(image, []byte("QTPW_AGENT_CONNECT")) {
		return needs{linked: true}, err
	}
	return needs{}, fmt.Errorf("%s links Qt statically, so it cannot load the agent; test a build that links Qt's shared libraries, "+
		"or link the agent into it (`qtpw agent sources --help`)", program)
}
