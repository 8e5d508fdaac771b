// Package corpus sweeps Debian's Qt example programs, which qtpw was not written for. make test-corpus runs it, in a
// network namespace that has no route to anywhere.
package corpus
