// Package testcache keeps `go test` from caching a result. Go knows nothing of the app, its libraries or its QML
// files, so it would repeat an old pass after any of them changed.
package testcache

import (
	"flag"
	"sync"
)

// Defeat keeps this test binary's result out of the cache. Outside `go test` it does nothing.
//
// The go command saves a result only with the binary's log of the files and variables that it read, so the log is
// spoiled. Touching a file in the module would do too, but only for a run that ends within two seconds.
var Defeat = sync.OnceValue(func() error {
	log := flag.Lookup("test.testlogfile")
	if log == nil || log.Value.String() == "" {
		return nil
	}
	return spoil(log.Value.String())
})
